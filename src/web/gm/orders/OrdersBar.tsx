import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { NEXT_BUTTON, useHands, useView } from "../table.ts";
import { isBound } from "../wording.ts";
import { CoursePop } from "./CoursePop.tsx";
import { Forecast } from "./Forecast.tsx";
import { MannerPop } from "./MannerPop.tsx";
import { MarchOn } from "./MarchOn.tsx";
import { MoreOrders } from "./MoreOrders.tsx";
import { TasksPop } from "./TasksPop.tsx";
import "./orders.css";

interface Props {
  once: boolean;
  onOnce: (once: boolean) => void;
  /** More for the line before the press. */
  children: ReactElement;
}

/** The standing orders, what the next press will do, and the presses. */
export function OrdersBar({ once, onOnce, children }: Props): ReactElement {
  const view = useView();
  const { play } = useHands();
  const waiting = view.question !== null;
  return (
    <section className="orders" aria-label="Orders" data-waiting={waiting}>
      <div className="standing">
        <CoursePop />
        <MannerPop />
        <TasksPop />
      </div>
      <Forecast>{children}</Forecast>
      <div className="presses">
        <Button id={NEXT_BUTTON} tone="main" shortcut="N" idle={waiting} onClick={() => play({ do: "next" })}>
          {view.abridged ? "Journey on" : `Next ${view.period.kind}`}
        </Button>
        <Button shortcut="F" idle={waiting || view.abridged} onClick={() => play({ do: "next", until: "day" })}>
          Finish the day
        </Button>
        <Button
          shortcut="T"
          idle={waiting || view.abridged || !(isBound(view) || view.underWay)}
          onClick={() => play({ do: "next", until: "event" })}
        >
          Travel until something happens
        </Button>
      </div>
      <MarchOn />
      <div className="asides">
        <Button
          tone="plain"
          icon="die"
          shortcut="D"
          aria-pressed={once}
          title="Ask for real dice on the next press only"
          onClick={() => onOnce(!once)}
        >
          Real dice
        </Button>
        <MoreOrders />
      </div>
    </section>
  );
}
