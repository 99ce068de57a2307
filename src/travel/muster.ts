// Turns what the GM wrote about a party into its members and vehicles.
import { abilityModifier } from "../dice/roll.ts";
import type { Size } from "../world/tables.ts";
import { setAfflictions } from "./afflictions.ts";
import type { Member, Vehicle } from "./expedition.ts";
import type { Game, Turn } from "./game.ts";
import { listed } from "./lists.ts";
import { MOST_MEMBERS, Refusal, type StandingOrders } from "./orders.ts";
import { findMember, noteFooting, sameName } from "./party.ts";
import type { Health, MemberEntry, Sheet, VehicleEntry } from "./sheets.ts";

type About = (string | number)[];

function split(entry: MemberEntry): { sheet: Sheet; health: Health } {
  const {
    was: _was,
    wounds,
    nonlethal,
    sleepless,
    exhaustion,
    abilityDamage,
    afflictions,
    presence,
    rations,
    ...sheet
  } = entry;
  return { sheet, health: { wounds, nonlethal, sleepless, exhaustion, abilityDamage, afflictions, presence, rations } };
}

function enlist(game: Game, sheet: Sheet, before: Member | undefined, about: About): Member {
  const [id, kind] =
    sheet.kind === undefined ? [] : listed(game.figures.animals, sheet.kind, "animal", [...about, "kind"]);
  const animal = sheet.animal ?? (kind !== undefined || sheet.rider !== undefined);
  const modifier = (ability: "dex" | "con" | "wis"): number => abilityModifier(sheet[ability] ?? 10);
  return {
    wounds: 0,
    abilityDamage: {},
    afflictions: [],
    presence: "present",
    down: false,
    rations: {},
    body: game.ruleset.newBody(),
    ...before,
    name: sheet.name,
    sheet: id === undefined ? sheet : { ...sheet, kind: id },
    animal,
    size: sheet.size ?? (kind?.size as Size | undefined) ?? "medium",
    speed: sheet.speed ?? kind?.speed ?? 30,
    level: sheet.level ?? 1,
    hp: sheet.hp ?? kind?.hp ?? 10,
    capacity: sheet.capacity ?? kind?.capacity ?? null,
    grazes: animal && (sheet.grazes ?? kind?.grazes ?? true),
    rider: sheet.rider ?? null,
    arcane: sheet.arcane ?? false,
    strength: sheet.str ?? null,
    load: sheet.load ?? 0,
    skills: {
      survival: sheet.survival ?? modifier("wis"),
      perception: sheet.perception ?? modifier("wis"),
      stealth: sheet.stealth ?? modifier("dex"),
      constitution: modifier("con"),
    },
    talents: sheet.talents ?? {},
  };
}

function setHealth(turn: Turn, member: Member, health: Health, about: About): void {
  member.wounds = health.wounds ?? member.wounds;
  member.abilityDamage = health.abilityDamage ?? member.abilityDamage;
  member.rations = health.rations ?? member.rations;
  turn.ruleset.setHealth(turn, member, health);
  if (health.afflictions) setAfflictions(turn, member, health.afflictions, [...about, "afflictions"]);
  noteFooting(turn, member);
  member.presence = health.presence ?? member.presence;
}

function seatRiders(game: Game, aboutOf: (at: number) => About): void {
  const seated = new Set<Member>();
  game.state.members.forEach((mount, at) => {
    if (mount.sheet.rider === undefined) return;
    const about = [...aboutOf(at), "rider"];
    const rider = findMember(game, mount.sheet.rider, about);
    const refuse = (reason: string): Refusal => new Refusal(reason, "C13", about);
    if (!mount.animal) throw refuse(`${mount.name} has a rider but is no animal. Put "rider" on the mount.`);
    if (rider.animal) throw refuse(`${rider.name} is an animal and cannot ride. Name a person as the rider.`);
    if (seated.has(rider)) throw refuse(`${rider.name} already rides another animal. Take one "rider" away.`);
    seated.add(rider);
    mount.sheet.rider = rider.name;
    mount.rider = rider.name;
  });
}

/** Tasks and shifts on guard go to each member's new name, and are dropped for those who have none. */
export function renameInOrders(orders: StandingOrders, names: ReadonlyMap<string, string>): void {
  for (const field of ["tasks", "campTasks"] as const) {
    const tasks = Object.entries(orders[field] ?? {}).filter(([name]) => names.has(name));
    if (orders[field]) orders[field] = Object.fromEntries(tasks.map(([name, task]) => [names.get(name), task]));
  }
  if (Array.isArray(orders.guard)) orders.guard = orders.guard.map((name) => names.get(name) ?? "");
}

/** What other parts of the state say of a member follows a change of name, and goes when the member does. */
function followNames(game: Game, names: ReadonlyMap<string, string>): void {
  const { state } = game;
  for (const vehicle of state.vehicles) vehicle.drawnBy = vehicle.drawnBy.flatMap((name) => names.get(name) ?? []);
  state.outfit.navigator = names.get(state.outfit.navigator) ?? "";
  renameInOrders(state.standing, names);
}

/** Makes the party this list. Those who were in it keep their health, unless the entry gives it. */
export function muster(turn: Turn, entries: readonly MemberEntry[]): void {
  const { state } = turn;
  if (entries.length > MOST_MEMBERS)
    throw new Refusal(`A party has ${MOST_MEMBERS} members at most. Remove some.`, undefined, ["party"]);
  const formerly = [...state.members];
  const names = new Map<string, string>();
  state.members = entries.map((entry, at) => {
    if (entries.slice(0, at).some((other) => sameName(other.name, entry.name))) {
      throw new Refusal(`Two members are called "${entry.name}". Give each a name of its own.`, undefined, [
        "party",
        at,
        "name",
      ]);
    }
    const before = formerly.find((member) => !names.has(member.name) && sameName(member.name, entry.was ?? entry.name));
    if (before) names.set(before.name, entry.name);
    return enlist(turn, split(entry).sheet, before, ["party", at]);
  });
  if (state.members.every((member) => member.animal))
    throw new Refusal("A party needs at least one person. Add one.", "C13", ["party"]);
  for (const { sheet } of state.members) {
    const { rider } = sheet;
    if (rider !== undefined && !state.members.some(({ name }) => name === rider))
      sheet.rider = names.get(rider) ?? rider;
  }
  seatRiders(turn, (at) => ["party", at]);
  followNames(turn, names);
  state.members.forEach((member, at) => {
    setHealth(turn, member, split(entries[at] as MemberEntry).health, ["party", at]);
  });
}

/** Changes only what each entry gives. */
export function amend(turn: Turn, entries: readonly MemberEntry[]): void {
  const { members } = turn.state;
  entries.forEach((entry, at) => {
    const before = findMember(turn, entry.name, ["members", at, "name"]);
    const { sheet, health } = split(entry);
    const member = enlist(turn, { ...before.sheet, ...sheet, name: before.name }, before, ["members", at]);
    members[members.indexOf(before)] = member;
    setHealth(turn, member, health, ["members", at]);
  });
  seatRiders(turn, () => ["members"]);
}

/** C15: a vehicle with no team named takes animals that have neither rider nor load to draw. */
export function hitch(game: Game, entries: readonly VehicleEntry[]): void {
  const teams = entries.map((entry, at) =>
    entry.drawnBy?.map((name) => findMember(game, name, ["vehicles", at, "drawnBy"]).name),
  );
  const spare = game.state.members
    .filter((member) => member.animal && member.sheet.rider === undefined && !teams.flat().includes(member.name))
    .map((member) => member.name);
  game.state.vehicles = entries.map((entry, at): Vehicle => {
    const [kind, row] = listed(game.figures.vehicles, entry.kind, "vehicle", ["vehicles", at, "kind"]);
    return {
      name: entry.name ?? kind,
      kind,
      moves: row.moves as Vehicle["moves"],
      speed: entry.speed ?? row.speed,
      capacity: entry.capacity ?? row.capacity,
      drawnBy: teams[at] ?? spare.splice(0, row.team),
    };
  });
}

/** Brings members up to date with the list of animals, after the house rules have changed. */
export function remuster(game: Game): void {
  game.state.members = game.state.members.map((member, at) => enlist(game, member.sheet, member, ["party", at]));
}
