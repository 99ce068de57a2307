import { type ReactElement, useState } from "react";
import type { Order } from "../../../travel/orders.ts";
import { RuleLine } from "../../explain/Working.tsx";
import { OneOf, optionsOf } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { allSites } from "../atlas/places.ts";
import { asOrders, mannerIn, mannersOf } from "../orders/manners.ts";
import { type Outcome, useHands, useHeld, useHidden } from "../table.ts";
import { reasonToShow } from "../without-secrets.ts";
import type { SheetOpening } from "./OpenSheet.tsx";

/** D22: three answers and one press. */
export default function Abbreviate({ about, onClose }: SheetOpening): ReactElement {
  const held = useHeld();
  const { view, rulebook } = held;
  const { link } = useHands();
  const hidden = useHidden();
  const [to, setTo] = useState(about ?? view.standing.to ?? "");
  const [manner, setManner] = useState(mannerIn(rulebook, view.standing) || "normal");
  const [foraging, setForaging] = useState<"no" | "yes">("no");
  const [ration, setRation] = useState<"full" | "half">(view.rations.food === "half" ? "half" : "full");

  // The day rules' leader is busy with the way.
  const foragers = view.members.filter(
    (one) => !one.animal && !one.down && one.presence === "present" && !(view.rules === "day" && one.navigates),
  );
  const changed = view.members.some(({ eats }) => eats.food !== ration || eats.water !== ration);
  const order: Order = {
    do: "abbreviate",
    to: to.trim(),
    ...(to === view.standing.to && { via: view.standing.via }),
    ...asOrders(rulebook, manner),
    ...(foraging === "yes" && { tasks: Object.fromEntries(foragers.map(({ name }) => [name, "forage"])) }),
    ...(changed && { rations: { food: ration, water: ration } }),
  };

  const travel = async (): Outcome =>
    reasonToShow(await link.send({ type: "order", order, once: { dice: [], decisions: [] } }), hidden);

  const paces = mannersOf(rulebook).filter(({ value }) => value !== "" && !value.includes(" "));
  return (
    <Sheet title="Abbreviate a journey" submit={{ label: "Make the journey", run: travel }} onClose={onClose}>
      <TextField label="To" required suggestions={allSites(held).map(({ name }) => name)} value={to} onChange={setTo} />
      <OneOf
        label="Pace"
        options={paces.map(({ value, label }) => ({ value, label }))}
        value={manner}
        onChange={setManner}
      />
      <OneOf label="Foraging" options={optionsOf(["no", "yes"] as const)} value={foraging} onChange={setForaging} />
      <OneOf label="Rations" options={optionsOf(["full", "half"] as const)} value={ration} onChange={setRation} />
      <RuleLine id="D22" />
    </Sheet>
  );
}
