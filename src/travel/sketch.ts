import type { Hex } from "../hex/hex.ts";
import type { Horizon } from "../world/horizon.ts";
import { terrainAt, type World } from "../world/world.ts";
import { Chart, type ChartedSite } from "./chart.ts";

interface Look {
  horizon: Horizon;
  error: number | undefined;
}

/**
 * Tracing paper over the party's chart, for a game that will be thrown away. The chart itself is left untouched.
 * The rules ask of it only now and then, so it notes where the party looked from, and works out what was seen
 * only for the one hex that is asked about.
 */
export class Sketch extends Chart {
  override readonly isSketch = true;
  private readonly looks: Look[] = [];
  private fixed = false;

  constructor(
    private readonly under: Chart,
    private readonly world: World,
  ) {
    super();
  }

  override look(_world: World, horizon: Horizon, error: number | undefined): void {
    const { looks } = this;
    // Most looks are from a hex, and in a light, that the party has just looked from.
    for (let at = Math.max(0, looks.length - 2); at < looks.length; at++) {
      const earlier = looks[at] as Look;
      if (earlier.horizon === horizon && earlier.error === error) return;
    }
    looks.push({ horizon, error });
  }

  override settledAt(hex: Hex, fixed: boolean): string | undefined {
    const seen = this.looks.findLast(({ horizon, error }) => (fixed || error === undefined) && horizon.takesIn(hex));
    return seen ? terrainAt(this.world, hex) : this.under.settledAt(hex, fixed || this.fixed);
  }

  override terrainShownAt(hex: Hex): string | undefined {
    const earlier = this.settledAt(hex, false) ?? (this.fixed ? undefined : this.under.terrainShownAt(hex));
    if (earlier !== undefined) return earlier;
    const astray = this.looks.find(({ horizon, error }) => error !== undefined && horizon.takesIn(hex + error));
    return astray && terrainAt(this.world, hex + (astray.error ?? 0));
  }

  override site(id: string): ChartedSite | undefined {
    const site = super.site(id) ?? this.under.site(id);
    return site?.astray && this.fixed && this.under.site(id) ? { ...site, astray: false } : site;
  }

  override isFamiliar(hex: Hex, day: number): boolean {
    return super.isFamiliar(hex, day) || this.under.isFamiliar(hex, day);
  }

  override fix(): void {
    super.fix();
    this.fixed = true;
    for (const look of this.looks) look.error = undefined;
  }
}
