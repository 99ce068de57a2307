import { newSceneMemory, tellScene } from "../../src/story/scene/scene.ts";
import type { Sighted, View } from "../../src/travel/events.ts";
import { FAIR, type Weather, type WeatherWord, weatherOf } from "../../src/world/weather.ts";

export const viewOf = (given: Partial<View> = {}): View => ({
  terrain: "plains",
  season: "summer",
  weather: FAIR,
  dark: false,
  shutIn: ["forest-medium", "forest-dense", "jungle"].includes(given.terrain ?? ""),
  ways: 0,
  sighted: [],
  horizon: [],
  ...given,
});

export const weather = (...words: WeatherWord[]): Weather => weatherOf(words);

export function tower(miles: number, bearing = 90, more: Partial<Sighted> = {}): Sighted {
  return { id: "tower", name: "Old Tower", kind: "tower", unnamed: false, height: 90, bearing, miles, ...more };
}

/** One scene for each view, morning and evening by turns. */
export function scenesOf(views: readonly View[], seed = 1): string[] {
  const memory = newSceneMemory();
  return views.map((view, at) => tellScene(memory, seed, 1 + (at >> 1), at % 2 ? "evening" : "morning", view).text);
}

export const sentencesOf = (scene: string): string[] => scene.split(/(?<=\.) (?=[A-Z])/);

/** The sentences that come twice within a week: fifteen scenes, from one morning to the same morning a week on. */
export function repeatsIn(scenes: readonly string[]): string[] {
  const heardAt = new Map<string, number>();
  return scenes.flatMap((scene, at) =>
    sentencesOf(scene).filter((sentence) => {
      const before = heardAt.get(sentence);
      heardAt.set(sentence, at);
      return before !== undefined && at - before < 15;
    }),
  );
}
