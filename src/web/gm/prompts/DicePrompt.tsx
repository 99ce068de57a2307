import { type FormEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { sumOf } from "../../../dice/roll.ts";
import { rollName, signed } from "../../../story/words.ts";
import { type AskedRoll, isAddedUp } from "../../../travel/questions.ts";
import { CheckWorking, RuleLine } from "../../explain/Working.tsx";
import { Answered, useThrown } from "../../invite/dice.tsx";
import { Button } from "../../ui/Button.tsx";
import { Warning } from "../../ui/marks.tsx";
import { Pop } from "../../ui/Pop.tsx";
import { useHands } from "../table.ts";
import { Prompt } from "./Prompt.tsx";

/** Past this, a pad of faces is slower than typing. */
const MOST_PAD_SIDES = 20;

/** Totals as typed, by the key of their roll. */
type Sums = Record<string, string>;

function RollTerms({ roll }: { roll: AskedRoll }): ReactElement {
  const bonus = sumOf(roll.modifiers);
  const terms = `${roll.count > 1 ? roll.count : ""}d${roll.sides}${bonus ? ` ${signed(bonus)}` : ""}`;
  return (
    <Pop
      className="figure hint"
      title={rollName(roll.kind)}
      label={roll.dcParts ? `${terms}, DC ${sumOf(roll.dcParts)}` : terms}
    >
      <CheckWorking modifiers={roll.modifiers} dcParts={roll.dcParts} />
      <RuleLine id={roll.rule} />
    </Pop>
  );
}

const digitsOf = (text: string): string => text.replace(/\D/g, "").slice(0, 5);

/** Real dice. Each face is one tap, or a number and Enter, and the last one plays on. A total can stand for several. */
export function DicePrompt({ rolls }: { rolls: AskedRoll[] }): ReactElement {
  const { link } = useHands();
  const dice = rolls.flatMap((roll) => Array.from({ length: roll.count }, (_, nth) => ({ roll, nth })));
  const [own, setTyped] = useState(() => dice.map(() => ""));
  const thrown = useThrown();
  const typed = own.map((face, die) => face || thrown(dice[die]?.roll.key, dice[die]?.nth));
  const [sums, setSums] = useState<Sums>({});
  const [at, setAt] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const inputs = useRef<(HTMLInputElement | null)[]>([]);
  const sumInputs = useRef<Record<string, HTMLInputElement | null>>({});
  const sides = dice[at]?.roll.sides ?? 0;
  const begin = useEffectEvent(() => focusOn(0, typed));
  useEffect(() => begin(), []);
  // A tap on the pad must not go to a die that its player has just thrown.
  const unthrown = thrown(dice[at]?.roll.key, dice[at]?.nth) ? typed.indexOf("") : -1;
  const passOn = useEffectEvent(() => inputs.current[unthrown]?.focus());
  const thrownSoFar = dice.map(({ roll, nth }) => thrown(roll.key, nth)).join("");
  useEffect(() => void (thrownSoFar && passOn()), [thrownSoFar]);

  /** At a keyboard, a roll begins at its total. On a touch screen that would bring up keys over the pad. */
  function focusOn(die: number, faces: string[]): void {
    const roll = dice[die]?.roll;
    const untouched = roll && faces.every((face, other) => !face || dice[other]?.roll !== roll);
    const total = untouched && !matchMedia("(pointer: coarse)").matches ? sumInputs.current[roll.key] : null;
    (total ?? inputs.current[die])?.focus();
  }

  /** A roll has its faces or its total, whichever was typed last. */
  function typeFace(die: number, face: string): [faces: string[], totals: Sums] {
    const [faces, totals] = [typed.with(die, face), { ...sums, [dice[die]?.roll.key ?? ""]: "" }];
    setTyped(faces);
    setSums(totals);
    return [faces, totals];
  }

  function typeSum(roll: AskedRoll, sum: string): void {
    setTyped(own.map((face, die) => (dice[die]?.roll === roll ? "" : face)));
    setSums({ ...sums, [roll.key]: sum });
  }

  async function answer(faces: string[], totals: Sums): Promise<void> {
    const answers = rolls.map((roll) => {
      if (totals[roll.key]) return { key: roll.key, sum: Number(totals[roll.key]) };
      const its = faces.filter((_, die) => dice[die]?.roll === roll);
      return { key: roll.key, ...(!its.includes("") && { faces: its.map(Number) }) };
    });
    setRefusal(await link.send({ type: "answer", answer: { type: "dice", rolls: answers } }));
  }

  function moveOn(faces: string[], totals: Sums): void {
    const wanting = dice.map(({ roll }, die) => !faces[die] && !totals[roll.key]);
    const next = wanting.includes(true, at) ? wanting.indexOf(true, at) : wanting.indexOf(true);
    if (next < 0) void answer(faces, totals);
    else focusOn(next, faces);
  }

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    moveOn(typed, sums);
  };
  const begun = [...typed, ...Object.values(sums)].some(Boolean);
  return (
    <form className="prompt-form" onSubmit={submit}>
      <Prompt
        title={`Roll: ${rollName(rolls[0]?.kind ?? "").toLowerCase()}`}
        icon="die"
        actions={
          <>
            {sides <= MOST_PAD_SIDES && (
              <fieldset className="faces" data-sides={sides} aria-label="The face of the die">
                {Array.from({ length: sides }, (_, below) => String(below + 1)).map((face) => (
                  <Button key={face} repeats tabIndex={-1} onClick={() => moveOn(...typeFace(at, face))}>
                    {face}
                  </Button>
                ))}
              </fieldset>
            )}
            <Button shortcut="R" onClick={() => answer(typed, sums)}>
              {rolls.length === 1 ? "Roll it for me" : begun ? "Roll the rest for me" : "Roll them for me"}
            </Button>
            <Button tone="main" type="submit" idle={!begun}>
              Enter
            </Button>
          </>
        }
      >
        {rolls.map((roll) => (
          <div key={roll.key} className="asked-roll">
            <strong>{roll.who ?? "The GM"}</strong>
            <RollTerms roll={roll} />
            {isAddedUp(roll) && (
              <label className="row asked-sum">
                Total
                <input
                  ref={(input) => void Object.assign(sumInputs.current, { [roll.key]: input })}
                  className="input"
                  inputMode="numeric"
                  autoComplete="off"
                  aria-label={`Total of ${roll.who ?? "the GM"}'s ${roll.count}d${roll.sides}`}
                  placeholder={`${roll.count}–${roll.count * roll.sides}`}
                  value={sums[roll.key] ?? ""}
                  onFocus={({ target }) => {
                    setAt(dice.findIndex((die) => die.roll === roll));
                    target.select();
                  }}
                  onChange={({ target }) => typeSum(roll, digitsOf(target.value))}
                />
              </label>
            )}
            <div className="row">
              {isAddedUp(roll) && <span className="hint">or</span>}
              <Answered roll={roll} />
              {dice.map(
                ({ roll: of, nth }, die) =>
                  of === roll && (
                    <input
                      key={nth}
                      ref={(input) => void inputs.current.splice(die, 1, input)}
                      className="input"
                      data-face={die === at ? "next" : ""}
                      // The pad is the keyboard of a touch screen, whose own would cover it.
                      inputMode={roll.sides <= MOST_PAD_SIDES ? "none" : "numeric"}
                      autoComplete="off"
                      aria-label={`${roll.who ?? "The GM"}'s d${roll.sides}${roll.count > 1 ? `, die ${nth + 1}` : ""}`}
                      value={typed[die]}
                      onFocus={({ target }) => {
                        setAt(die);
                        target.select();
                      }}
                      onChange={({ target }) => typeFace(die, digitsOf(target.value))}
                    />
                  ),
              )}
            </div>
          </div>
        ))}
        {refusal && <Warning alert>{refusal}</Warning>}
      </Prompt>
    </form>
  );
}
