import { aStar } from "abstract-astar";
import { defineHex, Grid, rectangle, ring } from "honeycomb-grid";
import { GROUNDS, groundAt, SIDE } from "./wilderness.mjs";

const before = process.cpuUsage();
const grid = new Grid(defineHex({ orientation: "FLAT", offset: -1 }), rectangle({ width: SIDE, height: SIDE }));
const costOf = ({ col, row }) => GROUNDS[groundAt(col, row)][1];
const stepCost = (from, to) => (costOf(from) + costOf(to)) / 2;
const cheapest = Math.min(...GROUNDS.map(([, cost]) => cost));
const goal = grid.getHex({ col: SIDE - 1, row: SIDE - 1 });
const route = aStar({
  start: grid.getHex({ col: 0, row: 0 }),
  goal,
  estimateFromNodeToGoal: (hex) => grid.distance(hex, goal) * cheapest,
  neighborsAdjacentToNode: (center) => grid.traverse(ring({ center, radius: 1 })).toArray(),
  actualCostToMove: (_cameFrom, from, to) => stepCost(from, to),
});
const { user, system } = process.cpuUsage(before);
const cost = route.slice(1).reduce((sum, hex, at) => sum + stepCost(route[at], hex), 0);
console.log(JSON.stringify({ cpuSeconds: (user + system) / 1e6, cost }));
