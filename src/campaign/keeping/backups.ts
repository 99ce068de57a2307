// One campaign's folder of backups. Each is an export, named for its moment and its game day.
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Database, storageError } from "../store/database.ts";
import type { Backup } from "./kept.ts";
import { pack, parcelOf } from "./parcel.ts";
import { namesIn } from "./shelf.ts";

const KEPT = { latest: 6, days: 7, months: 12 };
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(?:day-(-?\d+)|format-\d+)\.sixwatch$/;
const PRIVATE = { recursive: true, mode: 0o700 };

/** Windows allows no colon in a name. */
const nameFor = (at: number, what: string): string =>
  `${new Date(at).toISOString().replaceAll(":", "-")}-${what}.sixwatch`;

/** Latest first. */
export function backupsIn(folder: string): Backup[] {
  return namesIn(folder)
    .flatMap((name) => {
      const [, hour, minute, second, day] = NAME.exec(name) ?? [];
      const at = Date.parse(`${hour}:${minute}:${second}`);
      return Number.isNaN(at) ? [] : { name, at, day: day === undefined ? null : Number(day) };
    })
    .sort((a, b) => b.at - a.at);
}

/** Only days and months that have a backup count, so a campaign that lies idle loses none. */
function outworn(latestFirst: readonly Backup[]): Backup[] {
  const usual = latestFirst.filter(({ day }) => day !== null);
  const lastOfEach = (period: string, most: number): Backup[] => {
    const periodOf = (backup?: Backup): string | undefined => backup?.name.slice(0, period.length);
    return usual.filter((backup, at) => periodOf(backup) !== periodOf(usual[at - 1])).slice(0, most);
  };
  const kept = [...lastOfEach("2000-01-01", KEPT.days), ...lastOfEach("2000-01", KEPT.months)];
  return usual.slice(KEPT.latest).filter((backup) => !kept.includes(backup));
}

/** It gets its name only once it is whole and on the disk, and older ones go only after that. */
export async function addBackup(folder: string, at: number, day: number, bytes: Buffer): Promise<void> {
  const unfinished = join(folder, "unfinished");
  try {
    await mkdir(folder, PRIVATE);
    await writeFile(unfinished, bytes, { flush: true });
    await rename(unfinished, join(folder, nameFor(at, `day-${day}`)));
    for (const { name } of outworn(backupsIn(folder))) await rm(join(folder, name));
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {});
    throw storageError(folder, error);
  }
}

/** A migration that fails is tried at every opening, and one backup serves for all of those. */
export function backUpOldFormat(folder: string, database: Database): void {
  const parcel = parcelOf(database);
  const what = `format-${parcel.format}`;
  const [latest] = backupsIn(folder);
  if (latest?.name === nameFor(latest?.at ?? 0, what)) return;
  const [bytes, unfinished] = [pack(parcel).bytes, join(folder, "unfinished-old")];
  try {
    mkdirSync(folder, PRIVATE);
    writeFileSync(unfinished, bytes, { flush: true });
    renameSync(unfinished, join(folder, nameFor(Date.now(), what)));
  } catch (error) {
    if (namesIn(folder).includes("unfinished-old")) rmSync(unfinished);
    throw storageError(folder, error);
  }
}
