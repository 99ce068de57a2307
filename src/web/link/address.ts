// The page's address is `/#token=…&campaign=…`. What follows the # is never sent to a server or kept in its logs.
import { useSyncExternalStore } from "react";

const parts = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const token = (): string => parts().get("token") ?? "";

/** With no campaign, it is the first page's. */
export function addressOf(campaign: string | undefined): string {
  return `#${new URLSearchParams({ token: token(), ...(campaign && { campaign }) })}`;
}

export function openCampaign(campaign: string | undefined): void {
  location.hash = addressOf(campaign);
}

function subscribe(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

export const useCampaignId = (): string | null => useSyncExternalStore(subscribe, () => parts().get("campaign"));
