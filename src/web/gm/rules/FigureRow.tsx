import { type ReactElement, useId, useState } from "react";
import type { FigureValue } from "../../../figures/figure.ts";
import type { FigureInUse } from "../../../figures/house-rules.ts";
import { topicOf, valueName } from "../../../story/words.ts";
import { STANDINGS } from "../../explain/rulebook.ts";
import { Button } from "../../ui/Button.tsx";
import { Warning } from "../../ui/marks.tsx";
import { useHands } from "../table.ts";

function numberIn(text: string): number {
  const [over = "", under = "1"] = text.replace("−", "-").split("/");
  return over.trim() === "" ? Number.NaN : Number(over) / Number(under);
}

/** Text that is no number is sent as it is, so that the refusal can quote it. */
function read({ domain }: FigureInUse, text: string): FigureValue {
  if (domain.type === "number") return Number.isFinite(numberIn(text)) ? numberIn(text) : text;
  const steps = text
    .split(/[,\s]+/)
    .filter(Boolean)
    .map(numberIn);
  return domain.type === "scale" && steps.every(Number.isFinite) ? steps : text.trim();
}

export function FigureRow({ figure }: { figure: FigureInUse }): ReactElement {
  const { link } = useHands();
  const { path, about, domain, standing, value, usual } = figure;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();

  async function rule(next: FigureValue): Promise<void> {
    const { [path]: _before, ...others } = link.now().held?.rulebook.houseRules ?? {};
    // A GM's own condition is nothing but its figure, so that must stay even at the usual value.
    const spare = String(next) === String(usual) && !(path.startsWith("conditions.") && next === 1);
    const same = String(next) === String(value);
    const reason = same
      ? undefined
      : await link.send({ type: "house-rules", houseRules: spare ? others : { ...others, [path]: next } });
    setRefusal(reason);
    if (reason === undefined) setTyped(undefined);
  }
  const settle = (): unknown => typed !== undefined && rule(read(figure, typed));

  const topic = topicOf(figure);
  return (
    <div className="figure-row">
      <label htmlFor={id}>
        {topic && <strong>{topic}: </strong>}
        {about}
      </label>
      {String(value) !== String(usual) && (
        <Button tone="small" icon="undo" onClick={() => rule(usual)}>
          Back to {valueName(usual)}
        </Button>
      )}
      {domain.type === "flag" ? (
        <span className="tick">
          <input id={id} type="checkbox" checked={value === true} onChange={({ target }) => rule(target.checked)} />
        </span>
      ) : domain.type === "word" && domain.oneOf ? (
        <select id={id} className="input" value={String(value)} onChange={({ target }) => rule(target.value)}>
          {domain.oneOf.map((word) => (
            <option key={word}>{word}</option>
          ))}
        </select>
      ) : (
        <input
          id={id}
          className="input"
          data-long={domain.type === "scale" || domain.type === "word"}
          autoComplete="off"
          value={typed ?? valueName(value)}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={settle}
          onKeyDown={({ key }) => key === "Enter" && settle()}
        />
      )}
      <span className="source" data-standing={standing}>
        {STANDINGS[standing]}
      </span>
      {refusal && <Warning alert>{refusal}</Warning>}
    </div>
  );
}
