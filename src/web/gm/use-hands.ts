import { startTransition, useMemo, useRef, useState } from "react";
import type { GmView } from "../../campaign/gm-view.ts";
import type { CampaignLink } from "../link/campaign-link.ts";
import type { Opened } from "./sheets/OpenSheet.tsx";
import type { Hands } from "./table.ts";

interface Handling {
  hands: Hands;
  /** Why the latest command was refused. */
  refusal: string | undefined;
  dismiss: () => void;
  opened: Opened | undefined;
  close: () => void;
  /** The next order that rolls anything asks for real dice. */
  once: boolean;
  setOnce: (once: boolean) => void;
}

export function useHandling(link: CampaignLink): Handling {
  const [refusal, setRefusal] = useState<string>();
  const [opened, setOpened] = useState<Opened>();
  const [once, showOnce] = useState(false);
  const asksOnce = useRef(false);

  const steady = useMemo(() => {
    const view = (): GmView => link.now().held?.view as GmView;
    const setOnce = (value: boolean): void => {
      asksOnce.current = value;
      showOnce(value);
    };
    const hands: Hands = {
      link,
      async send(command, guess) {
        const reason = await link.send(command, guess);
        setRefusal(reason);
        return reason;
      },
      commandFor(order) {
        if (!asksOnce.current || order.do === "set") return { type: "order", order };
        setOnce(false);
        return { type: "order", order, once: { dice: ["*"] } };
      },
      play: (order) => hands.send(hands.commandFor(order)),
      stand(change) {
        const standing = { ...view().standing, ...change };
        return hands.send({ type: "order", order: { do: "set", standing } }, { standing });
      },
      prefer: (preferences) =>
        hands.send({ type: "preferences", preferences }, { preferences: { ...view().preferences, ...preferences } }),
      // A frame later, so that the menu or panel that it was chosen from has let go of the focus.
      // With no connection its script could not be fetched, and a browser does not try again.
      open: (name, about) =>
        link.now().connected && requestAnimationFrame(() => startTransition(() => setOpened({ name, about }))),
    };
    return { hands, setOnce, dismiss: () => setRefusal(undefined), close: () => setOpened(undefined) };
  }, [link]);

  return { ...steady, refusal, opened, once };
}
