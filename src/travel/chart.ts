import type { Hex } from "../hex/hex.ts";
import type { Horizon } from "../world/horizon.ts";
import { type Site, terrainAt, type World } from "../world/world.ts";
import { detailsOf, overdrawn, redrawn, type SeenGround, type SeenSite, seenSite } from "./sightings.ts";

/**
 * C6: one thing that the party has learnt. A sighting keeps its true hex and, if the party was lost, `error`: what
 * must be taken from that hex to get the one where it is drawn.
 */
export type Mark =
  | ({ mark: "hex"; hex: Hex; error?: number } & SeenGround)
  | { mark: "site"; id: string; hex: Hex; found: boolean; error?: number; as?: SeenSite }
  /** The GM rubs these out, wherever they were drawn. */
  | { mark: "forget"; hexes: Hex[]; sites: string[] }
  /** D10: familiar from the day after this. */
  | { mark: "mapped"; hex: Hex; day: number }
  /** The party has fixed its position, so all that it drew astray moves to the right place. */
  | { mark: "fix" };

export type ChartedHex = SeenGround;

export interface ChartedSite {
  /** Where the party has drawn it. */
  hex: Hex;
  found: boolean;
  /** First seen while lost, so it says nothing of where the party is. */
  astray: boolean;
  as?: SeenSite;
}

type Sighting = Extract<Mark, { mark: "hex" | "site" }>;

/** The party's own map: a record of what it has seen. `marks` is all that is stored; the rest is an index of it. */
export class Chart {
  readonly marks: Mark[] = [];
  readonly sites = new Map<string, ChartedSite>();
  /** Ids of sites, in the order found. */
  readonly found = new Set<string>();
  private readonly settled = new Map<Hex, ChartedHex>();
  private readonly drawnAstray = new Map<Hex, ChartedHex>();
  private readonly seenAstray = new Map<Hex, ChartedHex>();
  private readonly mappedOn = new Map<Hex, number>();
  private astray: Sighting[] = [];

  /** It is a copy for trying things on, so no scene need be told from it. */
  readonly isSketch: boolean = false;

  constructor(marks: Iterable<Mark> = []) {
    for (const mark of marks) this.add(mark);
  }

  /** What the party's map shows at a hex. Nothing seen astray is drawn over ground mapped earlier. */
  shownAt(hex: Hex): ChartedHex | undefined {
    const settled = this.settled.get(hex);
    const astray = this.drawnAstray.get(hex);
    return settled && astray?.travelled ? overdrawn(settled, astray) : (settled ?? astray);
  }

  /** The terrain that is mapped in its right place, now or after the party has `fixed` its position. */
  settledAt(hex: Hex, fixed: boolean): string | undefined {
    return ((fixed ? this.seenAstray.get(hex) : undefined) ?? this.settled.get(hex))?.terrain;
  }

  terrainShownAt(hex: Hex): string | undefined {
    return this.shownAt(hex)?.terrain;
  }

  site(id: string): ChartedSite | undefined {
    return this.sites.get(id);
  }

  hasFound(id: string): boolean {
    return this.site(id)?.found ?? false;
  }

  /** Records all that is seen from a hex. */
  look(world: World, horizon: Horizon, error: number | undefined): void {
    for (const hex of horizon.hexes) {
      const here = hex === horizon.hex;
      this.seeHex(hex, terrainAt(world, hex) ?? "", here, error, detailsOf(world, hex, here));
    }
  }

  shownHexes(): Set<Hex> {
    return new Set([...this.settled.keys(), ...this.drawnAstray.keys()]);
  }

  isFamiliar(hex: Hex, day: number): boolean {
    return (this.mappedOn.get(hex) ?? day) < day;
  }

  seeHex(hex: Hex, terrain: string, travelled: boolean, error: number | undefined, more?: Partial<SeenGround>): void {
    const covers = (known: ChartedHex | undefined): boolean => known !== undefined && (known.travelled || !travelled);
    const known = this.settled.get(hex);
    const alike = known?.terrain === terrain && known.ways === more?.ways && (!travelled || known.note === more?.note);
    const remembered = covers(known) && alike;
    if (error === undefined) {
      if (!remembered) this.add({ mark: "hex", hex, terrain, travelled, ...more });
    } else if (!covers(this.shownAt(hex - error)) || !(remembered || covers(this.seenAstray.get(hex)))) {
      this.add({ mark: "hex", hex, terrain, travelled, error, ...more });
    }
  }

  /** Whether this was news. */
  seeSite(id: string, hex: Hex, found: boolean, error: number | undefined, site?: Site): boolean {
    const known = this.site(id);
    const news = !known || (found && !known.found);
    // A place that has changed is drawn afresh when the party is next there.
    const changed = found && site && (known?.as?.name !== site.name || known.as.note !== (site.note || undefined));
    if (!news && !changed) return false;
    const as = site && { as: seenSite(site, found) };
    this.add({ mark: "site", id, hex, found, ...(error !== undefined && { error }), ...as });
    return news;
  }

  map(hex: Hex, day: number): void {
    if (!this.mappedOn.has(hex)) this.add({ mark: "mapped", hex, day });
  }

  fix(): void {
    if (this.astray.length > 0) this.add({ mark: "fix" });
  }

  /** Forgets all but the first `count` marks. */
  rollBack(count: number): void {
    if (count >= this.marks.length) return;
    const kept = this.marks.splice(0).slice(0, count);
    for (const index of [this.sites, this.found, this.settled, this.drawnAstray, this.seenAstray, this.mappedOn]) {
      index.clear();
    }
    this.astray = [];
    for (const mark of kept) this.add(mark);
  }

  add(mark: Mark): void {
    this.marks.push(mark);
    if (mark.mark === "mapped") this.mappedOn.set(mark.hex, mark.day);
    else if (mark.mark === "fix") this.settleAll();
    else if (mark.mark === "forget") this.forget(new Set(mark.hexes), new Set(mark.sites));
    else if (mark.error === undefined) this.settle(mark);
    else this.drawAstray(mark, mark.error);
  }

  private forget(hexes: Set<Hex>, sites: Set<string>): void {
    for (const hex of hexes) this.settled.delete(hex);
    for (const id of sites) for (const index of [this.sites, this.found]) index.delete(id);
    const kept = this.astray
      .splice(0)
      .filter((seen) => (seen.mark === "hex" ? !hexes.has(seen.hex) : !sites.has(seen.id)));
    this.drawnAstray.clear();
    this.seenAstray.clear();
    for (const sighting of kept) this.drawAstray(sighting, sighting.error ?? 0);
  }

  private settleAll(): void {
    for (const sighting of this.astray) this.settle(sighting);
    this.astray = [];
    this.drawnAstray.clear();
    this.seenAstray.clear();
  }

  private settle(sighting: Sighting): void {
    if (sighting.mark === "hex") {
      this.settled.set(sighting.hex, redrawn(this.settled.get(sighting.hex), sighting));
      return;
    }
    if (sighting.found) this.found.add(sighting.id);
    this.sites.set(sighting.id, {
      hex: sighting.hex,
      found: sighting.found || this.hasFound(sighting.id),
      astray: false,
      ...(sighting.as && { as: sighting.as }),
    });
  }

  private drawAstray(sighting: Sighting, error: number): void {
    this.astray.push(sighting);
    const drawnAt = sighting.hex - error;
    if (sighting.mark === "site") {
      if (sighting.found) this.found.add(sighting.id);
      const first = this.site(sighting.id) ?? { hex: drawnAt, astray: true };
      this.sites.set(sighting.id, { ...first, found: sighting.found, ...(sighting.as && { as: sighting.as }) });
      return;
    }
    this.drawnAstray.set(drawnAt, overdrawn(this.drawnAstray.get(drawnAt), sighting));
    this.seenAstray.set(sighting.hex, overdrawn(this.seenAstray.get(sighting.hex), sighting));
  }
}
