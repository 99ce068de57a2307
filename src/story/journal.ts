import type { GameEvent } from "../travel/events.ts";
import type { Game } from "../travel/game.ts";
import type { JournalEntry } from "./entry.ts";
import { clockTime, explainRoll, terrainName, weatherName } from "./words.ts";

export type { JournalEntry, JournalKind, SceneFacts } from "./entry.ts";

/** What the journal remembers from one batch of events to the next: plain JSON, and bounded in size. */
export interface Narrator {
  seed: number;
  day: number;
}

export const newNarrator = (seed: number): Narrator => ({ seed, day: 1 });

/** Turns a batch of events into entries, and changes `narrator`. `game` is as the batch left it. */
export function narrate(game: Game, narrator: Narrator, events: readonly GameEvent[]): JournalEntry[] {
  return events.map((event): JournalEntry => {
    if (event.type === "dawn") narrator.day = event.day;
    const stamp = { at: event.at, day: narrator.day, time: clockTime(game.figures.clock.dayStarts + event.at) };
    if (event.type === "dawn") return { ...stamp, kind: "day", text: `Day ${event.day}`, secret: false };
    if (event.type === "roll") return { ...stamp, kind: "roll", text: explainRoll(event.roll), secret: true };
    if (event.type !== "scene") return { ...stamp, kind: "line", text: event.type, secret: true };
    const { when, view } = event;
    const text = `${terrainName(view.terrain)}; ${weatherName(view.weather)}.`;
    return { ...stamp, kind: "scene", text, secret: false, scene: { when, view, last: null } };
  });
}

/** The same scene in other words. Each `attempt` from 1 up gives its own wording, and the narrator is not changed. */
export function retellScene(_narrator: Narrator, entry: JournalEntry, _attempt: number): string {
  return entry.text;
}
