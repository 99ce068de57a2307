// What every part of the GM's screen can read, and do.
import { createContext, use } from "react";
import type { Command } from "../../campaign/commands.ts";
import type { GmView, Preferences } from "../../campaign/gm-view.ts";
import type { Order, StandingOrders } from "../../travel/orders.ts";
import type { CampaignLink } from "../link/campaign-link.ts";
import type { Held } from "../link/held.ts";
import type { SheetName } from "./sheets/OpenSheet.tsx";

/** Nothing, or the reason for a refusal. */
export type Outcome = Promise<string | undefined>;

/** These never change, so using them costs no rendering. */
export interface Hands {
  link: CampaignLink;
  /** Sends a command, and tells the GM if it is refused. A form, which shows the reason itself, uses `link.send`. */
  send(command: Command, guess?: Partial<GmView>): Outcome;
  /** The command for an order, with real dice if they were asked for just this once. */
  commandFor(order: Order): Command;
  play(order: Order): Outcome;
  /** Changes some of the standing orders. */
  stand(change: StandingOrders): Outcome;
  prefer(change: Partial<Preferences>): Outcome;
  /** `about` is what the sheet opens on: a member, a figure, an affliction. */
  open(sheet: SheetName, about?: string): void;
}

export const HeldContext = createContext<Held | undefined>(undefined);
export const HandsContext = createContext<Hands | undefined>(undefined);
/** Secrets are hidden. What is held has been seen to, but what the server answers has not. */
export const HiddenContext = createContext(false);

export const useHidden = (): boolean => use(HiddenContext);
export const useHeld = (): Held => use(HeldContext) as Held;
export const useView = (): GmView => useHeld().view;
export const useHands = (): Hands => use(HandsContext) as Hands;

export const NEXT_BUTTON = "next-button";

/** When what held the focus has gone, the focus goes to where the GM's next press most likely is. */
export function restFocus(): void {
  requestAnimationFrame(() => {
    if (document.activeElement === document.body) document.getElementById(NEXT_BUTTON)?.focus();
  });
}
