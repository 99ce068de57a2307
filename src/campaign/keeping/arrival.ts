// From a parcel, which anyone may have written, to a stored campaign.
import { z } from "zod";
import { RULESET_IDS } from "../../travel/game.ts";
import { MOST_COLS_OR_ROWS } from "../../world/world.ts";
import { Campaign, playedNow } from "../campaign.ts";
import { type Database, StorageError } from "../store/database.ts";
import { layOut } from "../store/format.ts";
import { readHeader, writeHeader } from "../store/header.ts";
import { applied } from "../store/patch.ts";
import { headBefore, type Step } from "../store/steps.ts";
import { type Migration, migrate } from "./migrations.ts";
import { type Parcel, spoilt } from "./parcel.ts";
import { fillFrom } from "./rows.ts";

const side = z.int().min(1).max(MOST_COLS_OR_ROWS);
const world = z.object({ grid: z.object({ cols: side, rows: side }) });

/** What the first page shows of every campaign, and so must never be handed anything else. */
const listable = z.object({
  name: z.string(),
  about: z.string(),
  rules: z.enum(RULESET_IDS),
  state: z.object({ day: z.number(), members: z.array(z.object({ name: z.string() })) }),
});

/** Throws unless it opens, shows, and can be undone to its start and redone to its end. */
function prove(database: Database): void {
  const header = readHeader(database);
  const { cursor, head } = header;
  z.literal(1).parse(database.column("SELECT count(*) FROM campaign")[0]);
  z.literal(cursor + 1).parse(database.column("SELECT count(*) FROM changes WHERE step BETWEEN 0 AND ?", cursor)[0]);
  world.parse(database.json("SELECT json FROM parts WHERE name = 'world'")[0]);
  const undone = database.json<Step>("SELECT json FROM changes WHERE step > ? ORDER BY step", cursor);
  const last = applied(
    head,
    undone.flatMap(({ patch }) => patch),
  );
  for (const each of [headBefore(database, header, 0), head, last]) listable.parse(each);
  const campaign = new Campaign("", database);
  for (const show of ["update", "land", "rulebook", "result"] as const) campaign[show]();
}

/** SQLite's word for a row that breaks a table's rules, as against a disk that has failed. */
const isTheDisks = (error: unknown): boolean =>
  error instanceof StorageError && /FULL|IOERR|READONLY|CANTOPEN|BUSY|LOCKED|PERM/.test(error.code ?? "");

export interface Arrival {
  file: string;
  parcel: Parcel;
  /** Left out, it keeps the one that it had. */
  origin?: string | null;
}

/** Fills an empty file in one transaction. If it throws, the file is still empty. */
export function arrive(database: Database, { file, parcel, origin }: Arrival, migrations: readonly Migration[]): void {
  try {
    database.transaction(() => {
      (migrations[parcel.format - 1]?.layOut ?? layOut)(database);
      database.exec(`PRAGMA user_version = ${parcel.format}`);
      fillFrom(database, parcel.lines);
      migrate(database, migrations);
      prove(database);
      writeHeader(database, {
        ...readHeader(database),
        playedAt: playedNow(),
        ...(origin !== undefined && { origin }),
      });
    });
  } catch (error) {
    throw isTheDisks(error) ? error : spoilt(file);
  }
}
