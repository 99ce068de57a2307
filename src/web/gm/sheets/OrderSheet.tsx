import type { ReactElement, ReactNode } from "react";
import type { Order } from "../../../travel/orders.ts";
import { RuleLine } from "../../explain/Working.tsx";
import { Sheet, type SheetProps } from "../../ui/Sheet.tsx";
import { type Outcome, useHands, useHidden } from "../table.ts";
import { reasonToShow } from "../without-secrets.ts";
import "./sheets.css";

interface Props extends Pick<SheetProps, "title" | "size" | "onClose"> {
  /** The words on the main button. */
  verb: string;
  /** As the form now stands. With none, nothing has been changed. */
  order: Order | undefined;
  rule?: string;
  children: ReactNode;
}

/** A form that gives one order. */
export function OrderSheet({ verb, order, rule, children, ...sheet }: Props): ReactElement {
  const { link, commandFor } = useHands();
  const hidden = useHidden();
  const run = async (): Outcome => order && reasonToShow(await link.send(commandFor(order)), hidden);
  return (
    <Sheet {...sheet} submit={{ label: verb, run }}>
      {children}
      {rule && <RuleLine id={rule} />}
    </Sheet>
  );
}
