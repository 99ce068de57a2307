import type { ReactElement } from "react";
import type { Order } from "../../../travel/orders.ts";
import { call } from "../../link/call.ts";
import { useAnswer } from "../../link/use-answer.ts";
import { Button } from "../../ui/Button.tsx";
import { useHands, useView } from "../table.ts";
import { isBound } from "../wording.ts";
import { Odds } from "./Forecast.tsx";
import { harmOdds } from "./risks.ts";

export const MARCH_ON: Order = { do: "travel", hours: 1 };

/** W8, D6: once the day's march is done, one more hour is offered, with its price. */
export function MarchOn({ odds }: { odds: boolean }): ReactElement {
  const view = useView();
  const { play, link } = useHands();
  const { outlook } = view;
  const offered = isBound(view) && !view.question && outlook?.watch.doing[0] === "active";
  const { value: preview, stale } = useAnswer(offered && odds && `${view.revision}`, (signal) =>
    call("POST /api/campaigns/:id/preview", { id: link.id, body: MARCH_ON, signal }),
  );
  const risks = (!stale && preview?.risks.filter(({ kind }) => kind === "march")) || [];
  return (
    <div className="march-on">
      {offered && <Button onClick={() => play(MARCH_ON)}>March on an hour</Button>}
      {risks.length > 0 && <Odds text={harmOdds(view.rules, risks)} risks={risks} />}
    </div>
  );
}
