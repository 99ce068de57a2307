import type { ReactElement } from "react";
import type { GmView } from "../../../campaign/gm-view.ts";
import type { Outlook } from "../../../planning/outlook.ts";
import { capitalised, factor, haltReason, hours } from "../../../story/words.ts";
import { RuleLine } from "../../explain/Working.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Pop } from "../../ui/Pop.tsx";
import { StockOrders } from "../party/Stocks.tsx";
import { useView } from "../table.ts";
import { dayName, loadName } from "../wording.ts";
import { Odds } from "./Odds.tsx";
import { harmsIn, trialsIn } from "./risks.ts";

/** W11, D17: foraging or a full waterskin can tip a party over, with nobody having picked anything up. */
function loadsIn(view: GmView, { day }: Outlook): [text: string, rule: string][] {
  const { rules, members } = view;
  const slowed = day.stretches[0]?.speed.parts.find(({ figure }) => figure === "load.speed");
  const excess = Math.ceil(members.reduce((sum, { burden }) => sum + (burden?.slowedBy ?? 0), 0));
  if (!slowed || excess === 0) return [];
  const over = loadName(view, excess);
  return [[`Slowed to ${factor(slowed.value)} speed by ${over} too much`, rules === "watch" ? "W11" : "D17"]];
}

/** What will come about with no roll, each with its rule. */
function certainties(view: GmView, outlook: Outlook): [text: string, rule: string][] {
  const { day, tonight } = outlook;
  const byWatch = view.rules === "watch";
  const sleepers = tonight?.sleepers ?? [];
  const nights = sleepers.flatMap(({ who, wakesTired, naps, spells }): [string, string][] => {
    if (byWatch && wakesTired)
      return [[`${who} will ${naps > 0 ? `owe ${hours(naps)} of sleep` : "wake fatigued"}`, "W2"]];
    return spells === false ? [[`${who} will not regain spells`, "W4"]] : [];
  });
  const unguarded = tonight?.shifts.length === 0 && !view.settlement;
  return [
    ...(day.halt ? [[`They will halt: ${haltReason(day.halt)}`, "C5"] as [string, string]] : []),
    ...loadsIn(view, outlook),
    ...harmsIn(view.rules, day),
    ...nights,
    ...(unguarded ? [["Nobody guards the camp tonight", byWatch ? "W5" : "D14"] as [string, string]] : []),
  ];
}

function Flag({ children }: { children: ReactElement }): ReactElement {
  return (
    <li className="warning">
      <Icon name="warning" />
      {children}
    </li>
  );
}

/** What the day will cost if the orders stand, in time to change them. */
export function Warnings({ children }: { children?: ReactElement }): ReactElement | null {
  const view = useView();
  const { outlook } = view;
  if (!outlook || view.question) return null;
  return (
    <ul className="warnings" aria-label="Warnings">
      {children}
      {outlook.runsOut.map(({ of, day }) => (
        <Flag key={of}>
          <Pop
            title={capitalised(of)}
            label={`${capitalised(of)} runs out ${dayName(view, day)}${day > view.day + 1 ? " without foraging" : ""}`}
          >
            <StockOrders stock={of} />
          </Pop>
        </Flag>
      ))}
      {trialsIn(view.rules, outlook.day).map((trial) => (
        <Flag key={trial.text}>
          <Odds {...trial} />
        </Flag>
      ))}
      {certainties(view, outlook).map(([text, rule]) => (
        <Flag key={text}>
          <Pop title={text} label={text}>
            <RuleLine id={rule} />
          </Pop>
        </Flag>
      ))}
    </ul>
  );
}
