import type { ReactElement } from "react";
import type { Preview } from "../../../planning/rehearsal.ts";
import type { Order } from "../../../travel/orders.ts";
import { RiskWorking } from "../../explain/RiskWorking.tsx";
import { RuleLine } from "../../explain/Working.tsx";
import { Button } from "../../ui/Button.tsx";
import { Pop } from "../../ui/Pop.tsx";
import { useHands, useView } from "../table.ts";
import { isBound } from "../wording.ts";
import { harmOdds, harmsIn, whomIn } from "./risks.ts";
import { usePreview } from "./use-preview.ts";

export const MARCH_ON: Order = { do: "travel", hours: 1 };

/** A ridden mount fails with no roll, so the odds alone would understate it. */
function Price({ preview }: { preview: Preview }): ReactElement | false {
  const { rules } = useView();
  const risks = preview.risks.filter(({ kind }) => kind === "march");
  const sure = whomIn(preview.harm);
  const price = [
    sure && `${rules === "watch" ? "hurts" : "exhausts"} ${sure}`,
    risks.length > 0 && harmOdds(rules, risks, sure ? "another" : "someone"),
  ].filter(Boolean);
  return (
    price.length > 0 && (
      <Pop title="Forced march" label={price.join("; ")}>
        {harmsIn(rules, preview).map(([text, rule]) => (
          <div key={text}>
            <p>{text}.</p>
            <RuleLine id={rule} />
          </div>
        ))}
        {risks.map((risk) => (
          <RiskWorking key={risk.at} risk={risk} />
        ))}
      </Pop>
    )
  );
}

/** W8, D6: once the day's march is done, one more hour is offered, with its price. */
export function MarchOn(): ReactElement {
  const view = useView();
  const { play } = useHands();
  const { outlook } = view;
  const halted = view.members.some(({ down, presence }) => down && presence === "present");
  const offered = isBound(view) && !view.question && !halted && outlook?.watch.doing[0] === "active";
  const { value: preview, stale } = usePreview(MARCH_ON, offered);
  return (
    <div className="march-on">
      {offered && <Button onClick={() => play(MARCH_ON)}>March on an hour</Button>}
      {preview && !stale && <Price preview={preview} />}
    </div>
  );
}
