import { type ReactElement, useState } from "react";
import { miles } from "../../../story/words.ts";
import type { Order } from "../../../travel/orders.ts";
import { NumberField } from "../../ui/fields.tsx";
import { Warning } from "../../ui/marks.tsx";
import { harmsIn, trialsIn } from "../orders/risks.ts";
import { usePreview } from "../orders/use-preview.ts";
import { useView } from "../table.ts";
import type { SheetOpening } from "./OpenSheet.tsx";
import { OrderSheet } from "./OrderSheet.tsx";

/** W8, D6, D8: a march of any length from now, by day or by night. */
export default function March({ onClose }: SheetOpening): ReactElement {
  const { rules } = useView();
  const [hours, setHours] = useState<number | undefined>(2);
  const order: Order = { do: "travel", hours };
  const { value: preview } = usePreview(order, Boolean(hours));
  return (
    <OrderSheet title="March on" verb="March" order={order} rule={rules === "watch" ? "W8" : "D6"} onClose={onClose}>
      <NumberField label="Hours" step={1} min={0.25} required value={hours} onChange={setHours} />
      {preview && <p className="sum">{preview.refusal?.reason ?? miles(preview.miles)}</p>}
      {preview && harmsIn(rules, preview).map(([text]) => <Warning key={text}>{text}</Warning>)}
      {preview && trialsIn(rules, preview).map(({ text }) => <Warning key={text}>{text}</Warning>)}
    </OrderSheet>
  );
}
