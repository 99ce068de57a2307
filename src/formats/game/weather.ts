// Weather, seasons and conditions, as a trip file, a table or an order gives them.
import type { z } from "zod";
import {
  COVERS,
  SEASONS,
  type Season,
  SKIES,
  TEMPERATURES,
  WEATHER_WORDS,
  type WeatherWord,
} from "../../world/weather.ts";
import { complain } from "../schema/check.ts";
import { series } from "../schema/groups.ts";
import { id, word } from "../schema/values.ts";

const EXCLUSIVE: [plural: string, words: readonly WeatherWord[]][] = [
  ["temperatures", TEMPERATURES],
  ["skies", SKIES],
  ["depths of snow", COVERS],
];

const weatherWord = word(WEATHER_WORDS, {
  sunny: "clear",
  rainy: "rain",
  foggy: "fog",
  snowy: "snow",
  stormy: "storm",
});

export const weatherSchema: z.ZodType<WeatherWord[]> = series(weatherWord).check((context) => {
  for (const [plural, words] of EXCLUSIVE) {
    const [first, second] = new Set(context.value.filter((given) => words.includes(given)));
    if (second) return complain(context, `has two ${plural}, ${first} and ${second}.`, "Keep one of them.");
  }
});

export const seasonSchema: z.ZodType<Season> = word(SEASONS, { fall: "autumn" });
export const conditionsSchema: z.ZodType<string[]> = series(id("a condition"));
