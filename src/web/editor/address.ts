// Which page of the editor is open is in the address, so that Back leaves it and a reload does not.
import { useSyncExternalStore } from "react";

/** "blank" is the map, when it is drawn for the first time. */
const PAGES = ["map", "blank", "tables"] as const;
export type EditorPage = (typeof PAGES)[number];

const parts = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** With no page, it goes back to play. */
export function openEditor(page: EditorPage | undefined): void {
  const address = parts();
  if (page) address.set("edit", page);
  else address.delete("edit");
  location.hash = `#${address}`;
}

function subscribe(listener: () => void): () => void {
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

export const useEditorPage = (): EditorPage | undefined =>
  useSyncExternalStore(subscribe, () => PAGES.find((page) => page === parts().get("edit")));
