import { colOf, rowOf, standardGrid } from "../dist/hex/grid.js";
import { routesFor } from "../dist/planning/routes.js";
import { startGame } from "../dist/rules/start.js";
import { emptyWorld, paint } from "../dist/world/world.js";
import { GROUNDS, groundAt, SIDE } from "./wilderness.mjs";

const before = process.cpuUsage();
const grid = standardGrid(SIDE, SIDE);
const world = emptyWorld("Wilderness", grid, 6);
const painted = GROUNDS.map(([terrain]) => paint(world, terrain));
for (let row = 0; row < SIDE; row++)
  for (let col = 0; col < SIDE; col++) world.terrain[row * SIDE + col] = painted[groundAt(col, row)];
const setting = { rules: "watch", houseRules: {}, world, tables: [], encounters: false };
const { game } = startGame(setting, { seed: 1, start: "1.1", party: [{ name: "Ranger" }] });
const [{ line }] = routesFor(game, { to: `${SIDE}.${SIDE}` }, ["quickest"]);
const { user, system } = process.cpuUsage(before);

const costOf = ({ hex }) => GROUNDS[groundAt(colOf(grid, hex) - 1, rowOf(grid, hex) - 1)][1];
const cost = line.slice(1).reduce((sum, to, at) => sum + (costOf(line[at]) + costOf(to)) / 2, 0);
console.log(JSON.stringify({ cpuSeconds: (user + system) / 1e6, cost }));
