import { type ReactElement, useMemo, useState } from "react";
import { capitalised } from "../../../story/words.ts";
import type { Table } from "../../../world/tables.ts";
import { useHeld } from "../../gm/table.ts";
import { Button } from "../../ui/Button.tsx";
import { freeName } from "../../ui/free-name.ts";
import { NEW_ENTRY } from "./Entries.tsx";
import { TableForm } from "./TableForm.tsx";
import { useTables } from "./use-tables.ts";
import { countriesOf, hexesServed, whereUsed } from "./uses.ts";
import "./tables.css";

export function TablesPage(): ReactElement {
  const { land, rulebook, view } = useHeld();
  const { tables = [], edit } = useTables();
  // The place stands in for the name across a renaming, or the undoing of one.
  const [chosen, choose] = useState({ name: view.tableHere, at: 0 });
  const countries = useMemo(() => countriesOf(land, rulebook.figures), [land, rulebook]);
  const served = useMemo(() => hexesServed(tables, countries), [tables, countries]);
  const table = tables.find(({ name }) => name === chosen.name) ?? tables[chosen.at] ?? tables[0];
  const at = table ? tables.indexOf(table) : 0;
  if (table && table.name === chosen.name && at !== chosen.at) choose({ ...chosen, at });

  /** A new table has no ground, so that nothing changes in play until the GM gives it some. */
  const add = async (wanted: string, entries: Table["entries"]): Promise<void> => {
    const made = { name: freeName(wanted, tables), regions: [], terrains: [], everywhere: false, entries };
    if (!(await edit({ edit: "add-table", table: made }))) choose({ name: made.name, at: 0 });
  };
  const groups = [
    { title: "In use on this map", tables: tables.filter((each) => served.has(each)) },
    { title: "Others", tables: tables.filter((each) => !served.has(each)) },
  ];
  return (
    <main className="tables-page">
      <nav className="table-list" aria-label="Tables">
        <div className="table-sources row">
          <Button icon="plus" onClick={() => add("New table", [NEW_ENTRY])}>
            Add a table
          </Button>
        </div>
        <div className="editor-scroll">
          {groups.map(
            (group) =>
              group.tables.length > 0 && (
                <section key={group.title}>
                  <h2 className="rubric">{group.title}</h2>
                  {group.tables.map((each) => (
                    <button
                      key={each.name}
                      type="button"
                      aria-current={each === table}
                      ref={each === table ? showInList : undefined}
                      onClick={() => choose({ name: each.name, at: tables.indexOf(each) })}
                    >
                      <strong>{capitalised(each.name)}</strong>
                      <small>{whereUsed(each, tables)}</small>
                    </button>
                  ))}
                </section>
              ),
          )}
        </div>
      </nav>
      {table && (
        <TableForm
          key={`${at} ${tables.length}`}
          {...{ table, tables, countries, edit }}
          hexes={served.get(table) ?? 0}
          onDuplicate={() => add(`${table.name.slice(0, 180)} (copy)`, table.entries)}
          onRenamed={(name) => choose((now) => (now.at === at ? { name, at } : now))}
        />
      )}
    </main>
  );
}

const showInList = (button: HTMLElement | null): void => button?.scrollIntoView({ block: "nearest" });
