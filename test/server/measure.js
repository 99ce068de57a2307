// `node test/server/measure.js [DAYS]`, after a build: what a press costs on the demo, at first and after long play.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../dist/server/serve.js";

const DAYS = Number(process.argv[2] ?? 365);
const PRESSES = 40;
const [HOME, AWAY] = ["Lentmouth", "The Water Court"];

async function measure(rules, data) {
  let server = await serve({ port: 0, data });
  let view;
  let bytes;

  async function call(path, body) {
    const headers = { authorization: `Bearer ${server.token}` };
    const request = { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    const response = await fetch(new URL(`/api/campaigns${path}`, server.api), request);
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    bytes = text.length;
    view = JSON.parse(text).view;
  }
  const send = (command) => call("/1/commands", { id: `${view.revision}`, revision: view.revision, command });
  const give = (order) => send({ type: "order", order, once: { decisions: [], stops: [] } });

  async function timed(work) {
    const begun = performance.now();
    await work();
    return performance.now() - begun;
  }

  /** From the same place and by the same orders each time, so that only the length of the campaign differs. */
  async function report() {
    await give({ do: "set", at: HOME, standing: { to: AWAY }, supplies: { food: 44, water: 18 } });
    const [presses, undos] = [[], []];
    let answerKb;
    for (let press = 0; press < PRESSES; press++) {
      presses.push(await timed(() => give({ do: "next" })));
      answerKb = bytes / 1000;
      undos.push(await timed(() => send({ type: "undo" })));
    }
    await server.close();
    const fileMb = statSync(join(data, "campaigns", "1.sqlite")).size / 1e6;
    const openMs = await timed(async () => {
      server = await serve({ port: 0, data });
      await call("/1/view");
    });
    const median = (times) => times.sort((a, b) => a - b)[PRESSES / 2];
    const figures = { pressMs: median(presses), undoMs: median(undos), openMs, answerKb, fileMb };
    const told = Object.entries(figures).map(([name, figure]) => `${name} ${figure.toFixed(1)}`);
    console.log(`${rules} rules, day ${view.day}: ${told.join(", ")}`);
  }

  await call("", { source: { from: "demo" }, rules });
  await call("/1/view");
  await report();
  // To and fro, a watch at a time, kept fed and whole.
  for (let to = AWAY; view.day <= DAYS; ) {
    if (view.goals.length === 0) to = to === AWAY ? HOME : AWAY;
    if (view.goals.length === 0 || view.hour === 6) {
      const members = view.members.map(({ name }) => ({ name, wounds: 0, nonlethal: 0, exhaustion: 0 }));
      await give({ do: "set", members, standing: { to }, supplies: { food: 44, water: 18 } });
    }
    await give({ do: "next" });
  }
  await report();
  await server.close();
}

for (const rules of ["watch", "day"]) {
  const data = mkdtempSync(join(tmpdir(), "sixwatch-measure-"));
  await measure(rules, data).finally(() => rmSync(data, { recursive: true, force: true }));
}
