import { type Dice, dice, totalOf, writeDice } from "../dice/notation.ts";
import { type Check, oddsToReach, type Part, type Roll, type RollSource, sumOf } from "../dice/roll.ts";
import { faceOf, fractionOf, stir, stirText } from "../dice/seeded.ts";
import type { Member } from "./expedition.ts";
import { emit, type Game, type Turn } from "./game.ts";
import { Refusal, type Skill } from "./orders.ts";
import { type Answer, type AskedRoll, type Decision, type Question, Suspension } from "./questions.ts";

/** A d20 roll by a member, against a DC. */
export interface Attempt {
  kind: string;
  rule: string;
  who: Member;
  skill: Skill;
  dc: Part[];
  modifiers?: Part[];
}

type Throw = Omit<AskedRoll, "key">;

interface Thrown {
  key: string;
  faces: number[];
  source: RollSource;
}

/** Names a roll by what it means: when, what, who, and how many such came before it. */
function nameRoll({ state }: Game, kind: string, who = ""): { key: string; hash: number } {
  const tally = `${kind}:${who}`;
  const before = state.dice.counts[tally] ?? 0;
  state.dice.counts[tally] = before + 1;
  const hash = stir(stirText(stir(stir(0, state.seed), state.period), tally), before);
  return { key: `${state.period}:${before}:${tally}`, hash };
}

function listedFace({ state }: Game, { kind, sides }: Throw): number | undefined {
  const list = state.dice.lists.find((other) => other.kind === kind);
  const face = typeof list?.faces === "object" ? list.faces[list.used] : list?.faces;
  if (!list || face === undefined) return undefined;
  if (face > sides) {
    const reason = `The dice list "${kind}" gives a ${face}, but that roll is made on a d${sides}.`;
    throw new Refusal(`${reason} Give faces from 1 to ${sides}, one for each die.`, undefined, ["dice", kind]);
  }
  list.used += 1;
  return face;
}

/** The faces of a roll; or, if the table is to throw it and has not, the question to put. */
function throwDice(game: Game, wanted: Throw): Thrown | AskedRoll {
  const { key, hash } = nameRoll(game, wanted.kind, wanted.who);
  const playing = game.state.playing;
  const listed = Array.from({ length: wanted.count }, () => listedFace(game, wanted));
  const given = playing?.asking.faces?.findLast((faces) => faces.key === key);
  if (given?.faces.length === wanted.count && given.faces.every((face) => face >= 1 && face <= wanted.sides))
    return given;
  const real = listed[0] !== undefined;
  const asked = playing?.asking.dice?.some((kind) => kind === wanted.kind || kind === "*");
  if (!real && asked && !playing?.waived.includes(key)) return { key, ...wanted };
  const faces = listed.map((face, die) => face ?? faceOf(stir(hash, die), wanted.sides));
  return { key, faces, source: real ? "real" : "seed" };
}

/** A party's rolls are asked for together. */
function throwAll(game: Game, wanted: Throw[]): Thrown[] {
  const thrown = wanted.map((one) => throwDice(game, one));
  const unanswered = thrown.filter((one) => "kind" in one);
  if (unanswered.length > 0) throw new Suspension({ type: "dice", rolls: unanswered });
  return thrown as Thrown[];
}

function record(
  turn: Turn,
  wanted: Throw,
  thrown: Thrown,
  outcome: Pick<Roll, "dice" | "total"> & Partial<Roll>,
): void {
  const { kind, who, rule, modifiers } = wanted;
  const { key, faces, source } = thrown;
  emit(turn, { type: "roll", roll: { key, kind, ...(who && { who }), rule, faces, modifiers, source, ...outcome } });
}

/** All that a member brings to an attempt: skill, state, afflictions (D19) and talents (C16). */
function standing(game: Game, attempt: Attempt): { modifiers: Part[]; keep?: "higher" | "lower" } {
  const { who, kind, skill } = attempt;
  const footing = game.ruleset.footing(game, who, skill);
  const modifiers = [...footing.modifiers];
  for (const { id } of who.afflictions) {
    const value = game.figures.afflictions[id]?.checks;
    if (value) modifiers.push({ name: id, value, figure: `afflictions.${id}.checks` });
  }
  let advantage = false;
  for (const bonus of who.sheet.talents?.bonuses ?? []) {
    if (bonus.on !== kind && bonus.on !== skill) continue;
    if (bonus.value) modifiers.push({ name: bonus.name, value: bonus.value });
    advantage ||= bonus.advantage ?? false;
  }
  modifiers.push(...(attempt.modifiers ?? []));
  return advantage === footing.disadvantage ? { modifiers } : { modifiers, keep: advantage ? "higher" : "lower" };
}

export function bonusOf(game: Game, who: Member, skill: Skill, kind: string): number {
  return sumOf(standing(game, { kind, rule: "C18", who, skill, dc: [] }).modifiers);
}

/** The chance of success, from 0 to 1. */
export function oddsOf(game: Game, attempt: Attempt): number {
  const { modifiers, keep } = standing(game, attempt);
  return oddsToReach(sumOf(attempt.dc) - sumOf(modifiers), keep);
}

/** C18: each succeeds when die plus bonus reaches its DC. */
export function checkAll<Tried extends Attempt>(turn: Turn, attempts: Tried[]): (Check & Pick<Tried, "who">)[] {
  const wanted = attempts.map((attempt) => {
    const { modifiers, keep } = standing(turn, attempt);
    const { kind, rule, who, dc } = attempt;
    const asked: Throw = { kind, rule, who: who.name, count: keep ? 2 : 1, sides: 20, modifiers, dcParts: dc };
    return { asked, keep, attempt };
  });
  const thrown = throwAll(
    turn,
    wanted.map(({ asked }) => asked),
  );
  return wanted.map(({ asked, keep, attempt }, at) => {
    const result = thrown[at] as Thrown;
    const face = keep === "lower" ? Math.min(...result.faces) : Math.max(...result.faces);
    const total = face + sumOf(asked.modifiers);
    const dc = sumOf(attempt.dc);
    const success = total >= dc;
    record(turn, asked, result, {
      dice: `${asked.count}d20`,
      ...(keep && { keep }),
      total,
      dc,
      dcParts: attempt.dc,
      success,
    });
    return { who: attempt.who, success, margin: total - dc, face };
  });
}

export function check(turn: Turn, attempt: Attempt): Check {
  return checkAll(turn, [attempt])[0] as Check;
}

/** The same dice for each of some members, or once for nobody in particular. */
export function rollEach(
  turn: Turn,
  kind: string,
  rule: string,
  rolled: Dice,
  rollers: { who?: string; modifiers?: Part[] }[],
): number[] {
  const { count, sides } = rolled;
  const wanted = rollers.map(
    ({ who, modifiers = [] }): Throw => ({ kind, rule, ...(who && { who }), count, sides, modifiers }),
  );
  return throwAll(turn, wanted).map((thrown, at) => {
    const asked = wanted[at] as Throw;
    const total = totalOf(rolled, thrown.faces) + sumOf(asked.modifiers);
    record(turn, asked, thrown, { dice: writeDice(rolled), total });
    return total;
  });
}

export function roll(turn: Turn, kind: string, rule: string, rolled: Dice, who?: string, modifiers?: Part[]): number {
  return rollEach(turn, kind, rule, rolled, [{ who, modifiers }])[0] as number;
}

/** Whether something comes about on so much or less on one die. */
export function chance(turn: Turn, kind: string, rule: string, sides: number, atMost: Part): boolean {
  const wanted: Throw = { kind, rule, count: 1, sides, modifiers: [] };
  const thrown = throwAll(turn, [wanted])[0] as Thrown;
  const total = totalOf(dice(1, sides), thrown.faces);
  record(turn, wanted, thrown, { dice: `1d${sides}`, total, atMost, success: total <= atMost.value });
  return total <= atMost.value;
}

/** From 0 up to 1, for what no die stands for: the moment of an encounter, or which entry of a table. */
export const luck = (game: Game, kind: string): number => fractionOf(nameRoll(game, kind).hash);

/** The GM's answer, if this is something that the GM has asked to decide. */
export function decide<Type extends Decision>(
  game: Game,
  type: Type,
  question: (key: string) => Question,
): Extract<Answer, { type: Type }> | undefined {
  const playing = game.state.playing;
  if (!playing?.asking.decisions?.includes(type)) return undefined;
  const { key } = nameRoll(game, `decide-${type}`);
  const decided = playing.decided.find((decision) => decision.key === key);
  if (!decided) throw new Suspension(question(key));
  return decided.answer as Extract<Answer, { type: Type }>;
}
