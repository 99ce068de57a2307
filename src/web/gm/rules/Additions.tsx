import { type ReactElement, useState } from "react";
import type { RulebookView } from "../../../campaign/gm-view.ts";
import { capitalised, terrainName } from "../../../story/words.ts";
import { Button } from "../../ui/Button.tsx";
import { OneOf, optionsOf } from "../../ui/choices.tsx";
import { Select, TextField } from "../../ui/fields.tsx";
import { Warning } from "../../ui/marks.tsx";
import { useHands, useHeld } from "../table.ts";

const rowOf = (path: string): string => path.split(".").slice(0, 2).join(".");

/** The rows that the house rules have brought in, as "terrains.lava". Every figure of such a row is the table's own. */
function addedRows({ inUse, openLists, houseRules }: RulebookView): string[] {
  const rows = new Set(
    Object.keys(houseRules).flatMap((path) => (openLists.includes(path.split(".")[0] ?? "") ? rowOf(path) : [])),
  );
  const isAdded = (row: string): boolean =>
    row.startsWith("conditions.")
      ? inUse.some(({ path, usual }) => path === row && usual === 1)
      : inUse.every(({ path, standing }) => rowOf(path) !== row || standing === "house");
  return [...rows].filter(isAdded);
}

/** A terrain, condition, animal, vehicle or affliction of the GM's own. */
export function Additions({ onShow }: { onShow: (path: string) => void }): ReactElement {
  const { rulebook } = useHeld();
  const { link } = useHands();
  const { openLists, houseRules, inUse } = rulebook;
  const [list, setList] = useState(openLists[0] ?? "");
  const [name, setName] = useState("");
  const [chosen, setLike] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const added = addedRows(rulebook);
  const rows = [...new Set(inUse.filter(({ path }) => path.startsWith(`${list}.`)).map(({ path }) => rowOf(path)))];
  const models = rows.filter((row) => !added.includes(row)).map((row) => row.slice(list.length + 1));
  const like = models.includes(chosen) ? chosen : (models[0] ?? "");

  async function add(): Promise<void> {
    const id = name
      .normalize("NFD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[a-z0-9]+/g)
      ?.join("-");
    const row = `${list}.${id}`;
    if (!id || rows.includes(row))
      return setRefusal(
        id ? `There is one called ${name} already. Choose another name.` : "Give it a name, in Latin letters.",
      );
    const start = list === "conditions" ? { [row]: 0.5 } : { [`${row}.like`]: like };
    const reason = await link.send({ type: "house-rules", houseRules: { ...houseRules, ...start } });
    setRefusal(reason);
    if (reason === undefined) onShow(row);
  }

  async function remove(row: string): Promise<void> {
    const kept = Object.entries(houseRules).filter(([path]) => rowOf(path) !== row);
    setRefusal(await link.send({ type: "house-rules", houseRules: Object.fromEntries(kept) }));
  }

  const single = (of: string): string => of.replace(/s$/, "");
  return (
    <div className="stack">
      <OneOf label="A new" options={optionsOf(openLists, single)} value={list} onChange={setList} />
      <div className="row fields">
        <TextField label="Its name" value={name} onChange={setName} />
        {list !== "conditions" && (
          <Select label="It starts out like" options={optionsOf(models, terrainName)} value={like} onChange={setLike} />
        )}
        <Button tone="main" icon="plus" onClick={add}>
          Add it
        </Button>
      </div>
      {refusal && <Warning alert>{refusal}</Warning>}
      <p className="hint">Its figures come up next, for you to change.</p>
      {added.length > 0 && <h3>This table's own</h3>}
      {added.map((row) => {
        const [of = "", id = ""] = row.split(".");
        return (
          <div key={row} className="row">
            <strong>{capitalised(terrainName(id))}</strong> <span className="faint">{single(of)}</span>
            <Button tone="small" icon="quill" onClick={() => onShow(row)}>
              Figures
            </Button>
            <Button tone="small" icon="close" onClick={() => remove(row)}>
              Remove
            </Button>
          </div>
        );
      })}
    </div>
  );
}
