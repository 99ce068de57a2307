import type { Hex } from "../hex/hex.ts";
import type { Horizon } from "../world/horizon.ts";
import { terrainAt, type World } from "../world/world.ts";

/**
 * C6: one thing that the party has learnt. A sighting keeps its true hex and, if the party was lost, `error`: what
 * must be taken from that hex to get the one where it is drawn.
 */
export type Mark =
  | { mark: "hex"; hex: Hex; terrain: string; travelled: boolean; error?: number }
  | { mark: "site"; id: string; hex: Hex; found: boolean; error?: number }
  /** D10: familiar from the day after this. */
  | { mark: "mapped"; hex: Hex; day: number }
  /** The party has fixed its position, so all that it drew astray moves to the right place. */
  | { mark: "fix" };

export interface ChartedHex {
  terrain: string;
  travelled: boolean;
}

export interface ChartedSite {
  /** Where the party has drawn it. */
  hex: Hex;
  found: boolean;
  /** First seen while lost, so it says nothing of where the party is. */
  astray: boolean;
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
    return settled && astray?.travelled ? { terrain: settled.terrain, travelled: true } : (settled ?? astray);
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
    for (const hex of horizon.hexes) this.seeHex(hex, terrainAt(world, hex) ?? "", hex === horizon.hex, error);
  }

  shownHexes(): Set<Hex> {
    return new Set([...this.settled.keys(), ...this.drawnAstray.keys()]);
  }

  isFamiliar(hex: Hex, day: number): boolean {
    return (this.mappedOn.get(hex) ?? day) < day;
  }

  seeHex(hex: Hex, terrain: string, travelled: boolean, error: number | undefined): void {
    const covers = (known: ChartedHex | undefined): boolean => known !== undefined && (known.travelled || !travelled);
    const known = this.settled.get(hex);
    const remembered = covers(known) && known?.terrain === terrain;
    if (error === undefined) {
      if (!remembered) this.add({ mark: "hex", hex, terrain, travelled });
    } else if (!covers(this.shownAt(hex - error)) || !(remembered || covers(this.seenAstray.get(hex)))) {
      this.add({ mark: "hex", hex, terrain, travelled, error });
    }
  }

  /** Whether this was news. */
  seeSite(id: string, hex: Hex, found: boolean, error: number | undefined): boolean {
    const known = this.site(id);
    if (known && (known.found || !found)) return false;
    this.add(error === undefined ? { mark: "site", id, hex, found } : { mark: "site", id, hex, found, error });
    return true;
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
    else if (mark.error === undefined) this.settle(mark);
    else this.drawAstray(mark, mark.error);
  }

  private settleAll(): void {
    for (const sighting of this.astray) this.settle(sighting);
    this.astray = [];
    this.drawnAstray.clear();
    this.seenAstray.clear();
  }

  private settle(sighting: Sighting): void {
    if (sighting.mark === "hex") {
      const travelled = sighting.travelled || (this.settled.get(sighting.hex)?.travelled ?? false);
      this.settled.set(sighting.hex, { terrain: sighting.terrain, travelled });
      return;
    }
    if (sighting.found) this.found.add(sighting.id);
    this.sites.set(sighting.id, {
      hex: sighting.hex,
      found: sighting.found || this.hasFound(sighting.id),
      astray: false,
    });
  }

  private drawAstray(sighting: Sighting, error: number): void {
    this.astray.push(sighting);
    const drawnAt = sighting.hex - error;
    if (sighting.mark === "site") {
      if (sighting.found) this.found.add(sighting.id);
      const first = this.site(sighting.id) ?? { hex: drawnAt, astray: true };
      this.sites.set(sighting.id, { ...first, found: sighting.found });
      return;
    }
    const merged = (first: ChartedHex | undefined): ChartedHex => ({
      terrain: first?.terrain ?? sighting.terrain,
      travelled: sighting.travelled || (first?.travelled ?? false),
    });
    this.drawnAstray.set(drawnAt, merged(this.drawnAstray.get(drawnAt)));
    this.seenAstray.set(sighting.hex, merged(this.seenAstray.get(sighting.hex)));
  }
}
