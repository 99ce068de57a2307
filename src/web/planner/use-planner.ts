import { useState } from "react";
import type { Prospect, RoutePlan } from "../map/props.ts";

/** What the map shows in place of the standing route. */
export interface Drawn {
  route: RoutePlan;
  prospect: Prospect;
}

export interface Planning {
  /** A forecast knows where a lost party really is, so there is none while secrets are hidden. */
  offered: boolean;
  open: boolean;
  setOpen: (open: boolean) => void;
  drawn: Drawn | undefined;
  draw: (drawn: Drawn | undefined) => void;
}

export function usePlanner(hidden: boolean): Planning {
  const [wanted, setOpen] = useState(false);
  const [drawn, draw] = useState<Drawn>();
  const open = wanted && !hidden;
  return { offered: !hidden, open, setOpen, drawn: open ? drawn : undefined, draw };
}
