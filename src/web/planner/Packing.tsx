import type { ReactElement } from "react";
import type { Pack } from "../../planning/forecast.ts";
import { carryingInWords, PACK_COUNTS_ON, packInWords, packOdds } from "../../story/odds.ts";
import { counted } from "../../story/words.ts";
import type { StandingOrders } from "../../travel/orders.ts";
import { useHands, useView } from "../gm/table.ts";
import { call } from "../link/call.ts";
import { useAnswer } from "../link/use-answer.ts";
import { Button } from "../ui/Button.tsx";

function StockIt({ pack }: { pack: Pack }): ReactElement {
  const { supplies, question } = useView();
  const { play } = useHands();
  const [food, water] = [Math.max(supplies.food ?? 0, pack.food), Math.max(supplies.water ?? 0, pack.water)];
  const stocked = food === supplies.food && water === supplies.water;
  const stock = { food, water, waterCapacity: Math.max(supplies.waterCapacity, water) };
  return (
    <Button
      tone="small"
      icon="food"
      idle={stocked || question !== null}
      onClick={() => play({ do: "set", supplies: stock })}
    >
      {stocked ? "Stocked" : "Stock it"}
    </Button>
  );
}

function Advice({ pack }: { pack: Pack }): ReactElement {
  return (
    <>
      <p className="plan-verdict">
        <strong>{packInWords(pack)}</strong>
      </p>
      <p className="hint">
        {Math.round(pack.weight)} lb{pack.water > 0 && `, ${counted(pack.waterskins, "waterskin")}`}.{" "}
        <span className={pack.overloaded.length > 0 ? "plan-worry" : undefined}>{carryingInWords(pack)}</span>{" "}
        {PACK_COUNTS_ON}
      </p>
    </>
  );
}

interface Props {
  standing: StandingOrders;
  /** Some plan has no odds yet, and those come first. */
  waits: boolean;
}

/** What to pack for one plan. It takes many more runs than the odds do, so only the plan being looked at has it. */
export function Packing({ standing, waits }: Props): ReactElement {
  const { id, revision } = useView();
  const { value, error, stale } = useAnswer(!waits && JSON.stringify([revision, standing]), (signal) =>
    call("POST /api/campaigns/:id/pack", { id, body: standing, signal }),
  );
  const pack = stale ? undefined : value?.pack;
  const none = error ?? (pack ? "Nothing. The way provides." : "No pack gets the party there.");
  return (
    <div className="packing">
      <div className="row ends">
        <h3 className="rubric">{pack ? `To arrive ${packOdds(pack)}` : "What to pack"}</h3>
        {pack && pack.weight > 0 && <StockIt pack={pack} />}
      </div>
      {pack && pack.weight > 0 ? (
        <Advice pack={pack} />
      ) : (
        <p className="faint">{stale || waits ? "Weighing it up…" : none}</p>
      )}
    </div>
  );
}
