// `npm run bench:campaign [-- DAYS]`: a usual campaign, and ten times that in each direction, through a real server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scatter } from "./journey.mjs";
import { pathOf } from "./measure.mjs";

const DAYS = Number(process.argv[2] ?? 1000);
const PRESSES = 40;
const SUPPLIES = { food: 40, water: 20 };
const PARTY = ["Ada", "Bo", "Cy", "Di"].map((name) => ({ name, survival: 12, hp: 30 }));
const WHOLE = PARTY.map(({ name }) => ({ name, wounds: 0, nonlethal: 0, exhaustion: 0 }));
const LEGEND = { p: "plains", m: "moor", f: "forest-sparse", h: "hills-gentle" };

const place = (side, number) => `${2 + (scatter(number, 1) % (side - 2))}.${2 + (scatter(number, 2) % (side - 2))}`;

/** Patches of four terrains, with a site to every fifty hexes. */
function tripOn(rules, side) {
  const row = (down) => Array.from({ length: side }, (_, across) => "pmfh"[scatter(across >> 2, down >> 2) % 4]);
  const drawing = Array.from({ length: side }, (_, down) => row(down).join("")).join("\n");
  const sites = Array.from({ length: side ** 2 / 50 }, (_, at) => ({
    name: `Site ${at}`,
    at: place(side, at),
    height: 40,
  }));
  return { rules, map: { legend: LEGEND, drawing, sites }, party: PARTY, supplies: SUPPLIES, start: "25.25" };
}

async function serve(data) {
  const args = [pathOf("../dist/cli/main.js"), "--port", "0", "--no-open", "--json", "--data", data];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(child.stdout), "line");
  return { ...JSON.parse(line), stop: () => child.kill() && once(child, "close") };
}

async function timed(work) {
  const begun = performance.now();
  await work();
  return performance.now() - begun;
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

async function measure(rules, side, data) {
  let server = await serve(data);
  let view;

  async function call(path, body) {
    const headers = { authorization: `Bearer ${server.token}` };
    const request = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    const response = await fetch(new URL(`/api/campaigns${path}`, server.api), request);
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    view = answer.view ?? view;
  }
  const send = (command) => call("/1/commands", { id: `${view.revision}`, revision: view.revision, command });
  const give = (order) => send({ type: "order", order, once: { decisions: [], stops: [] } });
  const open = () => Promise.all(["view", "land", "rulebook"].map((part) => call(`/1/${part}`)));

  /** On a new server, from the same place and by the same orders, so that only the campaign's length differs. */
  async function report() {
    const [starts, opens, presses, undos] = [[], [], [], []];
    let megabytes;
    for (let run = 0; run < 3; run++) {
      await server.stop();
      megabytes = statSync(join(data, "campaigns", "1.sqlite")).size / 1e6;
      starts.push(await timed(async () => (server = await serve(data))));
      opens.push(await timed(open));
    }
    const { day } = view;
    await give({
      do: "set",
      at: "25.25",
      time: "06:00",
      members: WHOLE,
      standing: { to: "35.35" },
      supplies: SUPPLIES,
    });
    for (let press = 0; press < PRESSES; press++) {
      presses.push(await timed(() => give({ do: "next" })));
      undos.push(await timed(() => send({ type: "undo" })));
    }
    await send({ type: "undo" });
    const times = [starts, opens, presses, undos].map((each) => `${median(each).toFixed(0)} ms`);
    console.log(`| ${[rules, `${side}×${side}`, day, ...times, `${megabytes.toFixed(1)} MB`].join(" | ")} |`);
  }

  try {
    await call("", { source: { from: "file", name: "trip.json", text: JSON.stringify(tripOn(rules, side)) } });
    await open();
    let goal = 0;
    for (const until of [1, DAYS / 10, DAYS]) {
      // From site to site a watch at a time, kept fed and whole.
      for (let day = 0; view.day < until; await give({ do: "next" })) {
        if (view.goals.length === 0) goal = (goal + 1) % (side ** 2 / 50);
        else if (view.day === day) continue;
        ({ day } = view);
        await give({ do: "set", members: WHOLE, standing: { to: `Site ${goal}` }, supplies: SUPPLIES });
      }
      await report();
    }
  } finally {
    await server.stop();
  }
}

console.log("| rules | map | day | start | opening | order | undo | file |\n|---|---|---|---|---|---|---|---|");
for (const rules of ["watch", "day"]) {
  for (const side of [50, 500]) {
    const data = mkdtempSync(join(tmpdir(), "sixwatch-bench-"));
    await measure(rules, side, data).finally(() => rmSync(data, { recursive: true, force: true }));
  }
}
