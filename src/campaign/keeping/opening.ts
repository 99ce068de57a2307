// Opens a campaign's file for play, in the present format.
import { existsSync } from "node:fs";
import { type Database, StorageError } from "../store/database.ts";
import { formatOf, isEmpty, openFile } from "../store/format.ts";
import { backUpOldFormat } from "./backups.ts";
import { type Migration, migrate, newestFormat } from "./migrations.ts";
import type { Shelf } from "./shelf.ts";

export const lost = (path: string): StorageError =>
  new StorageError(`${path} is missing or empty. Restore a backup on the first page, or put a copy in its place.`);

function bringUpToDate(database: Database, backups: string, migrations: readonly Migration[]): void {
  backUpOldFormat(backups, database);
  try {
    migrate(database, migrations);
  } catch (error) {
    const reason = `${database.path} could not be brought up from format ${formatOf(database)}, and is as it was.`;
    throw new StorageError(`${reason} ${(error as Error).message}`);
  }
}

export function openShelved(shelf: Shelf, id: string, migrations: readonly Migration[]): Database {
  const path = shelf.fileOf(id);
  if (shelf.wasUsed(id) && !existsSync(path)) throw lost(path);
  const newest = newestFormat(migrations);
  const database = openFile(path, newest);
  try {
    if (isEmpty(database) && shelf.wasUsed(id)) throw lost(path);
    if (!isEmpty(database) && formatOf(database) < newest) bringUpToDate(database, shelf.backupsOf(id), migrations);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
