// Dice in a GM's text, which are checked now so that they can be rolled later.
import type { z } from "zod";
import { diceIn, MOST_DICE, MOST_SIDES, parseDice } from "../../dice/notation.ts";
import { complain } from "../schema/check.ts";
import { counted, quoted } from "../schema/mistake.ts";
import { phrase, prose } from "../schema/values.ts";

const WITHIN_LIMITS = `Use 1 to ${MOST_DICE} dice, of 1 to ${counted(MOST_SIDES)} sides.`;

export const textWithDice: z.ZodType<string> = prose.check((context) => {
  const bad = diceIn(context.value).find((notation) => !parseDice(notation));
  if (bad) complain(context, `holds dice that cannot be rolled, ${quoted(bad)}.`, WITHIN_LIMITS);
});

export const diceSchema: z.ZodType<string> = phrase("dice, such as 2d6").check((context) => {
  if (parseDice(context.value)) return;
  const remedy = diceIn(context.value)[0] === context.value ? WITHIN_LIMITS : "Write dice, such as 2d6 or 1d4×10.";
  complain(context, `cannot be ${quoted(context.value)}.`, remedy);
});
