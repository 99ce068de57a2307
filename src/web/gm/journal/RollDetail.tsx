import { type FormEvent, type ReactElement, useState } from "react";
import type { Roll } from "../../../dice/roll.ts";
import type { Called } from "../../../travel/questions.ts";
import { RollWorking } from "../../explain/Working.tsx";
import { Button } from "../../ui/Button.tsx";
import { Warning } from "../../ui/marks.tsx";
import { useHands } from "../table.ts";

/** C19: a roll's working. One from the latest order can be rolled again or overruled, and the order is replayed. */
export function RollDetail({ roll, overrulable }: { roll: Roll; overrulable: boolean }): ReactElement {
  const { link } = useHands();
  const added = roll.faces.length !== 1 && !roll.keep;
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const overrule = async (called?: Called): Promise<void> =>
    setRefusal(await link.send({ type: "overrule", key: roll.key, ...called }));
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const faces = typed.match(/\d+/g)?.map(Number) ?? [];
    void overrule(added && faces.length === 1 ? { sum: faces[0] } : { faces });
  };
  return (
    <div className="working">
      <RollWorking roll={roll}>
        {overrulable && (
          <form className="row overrule" onSubmit={submit}>
            <input
              className="input"
              required
              inputMode={roll.keep ? "text" : "numeric"}
              aria-label={`New ${added ? "total or faces" : roll.keep ? "faces" : "face"} for ${roll.who ?? "the"} ${roll.kind} roll`}
              placeholder={String(roll.sum ?? roll.faces.join(" "))}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button type="submit">Overrule</Button>
            <Button icon="again" onClick={() => overrule()}>
              Reroll
            </Button>
          </form>
        )}
        {refusal && <Warning alert>{refusal}</Warning>}
      </RollWorking>
    </div>
  );
}
