import type { Hex } from "../../hex/hex.ts";
import type { Path, PathKind } from "../../world/world.ts";

export interface RiverNode {
  upstream: Hex[];
  downstream: Hex[];
  /** How many stretches of river drain through here. */
  flow: number;
}

function* stretchesOf({ through }: Path): Generator<[Hex, Hex]> {
  let from: Hex | undefined;
  for (const to of through) {
    if (from !== undefined && from !== to) yield [from, to];
    from = to;
  }
}

/** All rivers as one system. A stretch that several list counts once, and runs the way that the first has it. */
export function riverNetwork(paths: readonly Path[]): Map<Hex, RiverNode> {
  const nodes = new Map<Hex, RiverNode>();
  const nodeAt = (hex: Hex): RiverNode => {
    const node = nodes.get(hex) ?? { upstream: [], downstream: [], flow: 0 };
    nodes.set(hex, node);
    return node;
  };
  for (const river of paths.filter((path) => path.kind === "river")) {
    for (const [from, to] of stretchesOf(river)) {
      const source = nodeAt(from);
      if (source.downstream.includes(to) || source.upstream.includes(to)) continue;
      source.downstream.push(to);
      nodeAt(to).upstream.push(from);
    }
  }
  gatherFlow(nodes);
  return nodes;
}

function gatherFlow(nodes: Map<Hex, RiverNode>): void {
  const awaited = new Map([...nodes.values()].map((node) => [node, node.upstream.length]));
  const drain = (start: RiverNode): void => {
    const ready = [start];
    for (const node of ready) {
      awaited.delete(node);
      for (const hex of node.downstream) {
        const next = nodes.get(hex);
        const waiting = next && awaited.get(next);
        if (!next || !waiting) continue;
        next.flow += (node.flow + 1) / node.downstream.length;
        awaited.set(next, waiting - 1);
        if (waiting === 1) ready.push(next);
      }
    }
  };
  for (const node of nodes.values()) if (node.upstream.length === 0) drain(node);
  // Whatever still waits is on a river that runs in a ring, or below one.
  for (const node of awaited.keys()) drain(node);
}

export type RoadKind = Exclude<PathKind, "river">;

/** For each hex on a road or trail, the hexes that it leads to. Where two share a stretch, the better is kept. */
export function roadNetwork(paths: readonly Path[]): Map<Hex, Map<Hex, RoadKind>> {
  const links = new Map<Hex, Map<Hex, RoadKind>>();
  const link = (from: Hex, to: Hex, kind: RoadKind): void => {
    links.set(from, (links.get(from) ?? new Map<Hex, RoadKind>()).set(to, kind));
  };
  for (const kind of ["poor-trail", "trail", "road"] as const) {
    for (const road of paths.filter((path) => path.kind === kind)) {
      for (const [from, to] of stretchesOf(road)) {
        link(from, to, kind);
        link(to, from, kind);
      }
    }
  }
  return links;
}
