import type { Game } from "../travel/game.ts";
import type { JournalEntry } from "./entry.ts";

export interface PrintOptions {
  width: number;
  colour: boolean;
}

export function printJournal(game: Game, entries: readonly JournalEntry[], _options: PrintOptions): string {
  return `${[game.land.world.name, ...entries.map((entry) => `${entry.time}  ${entry.text}`)].join("\n")}\n`;
}
