// How long a press takes to reach 50 players on loopback: from sending the GM's order to the last player's message.
// The server is a process of its own. The players share this one, so the figure includes their parsing, in turn.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { get } from "node:http";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PLAYERS = 50;
const WARM_UP = 10;
const PRESSES = 100;
const TARGET_MS = 100;

const data = mkdtempSync(join(tmpdir(), "sixwatch-bench-"));
const bin = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const server = spawn(process.execPath, [bin, "serve", "--port", "0", "--data", data, "--no-open", "--json"], {
  stdio: ["ignore", "pipe", "inherit"],
});

try {
  const { api, token, players } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const gm = { authorization: `Bearer ${token}` };
  async function post(url, body) {
    const response = await fetch(url, { method: "POST", headers: gm, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  await post(new URL("/api/campaigns", api), { source: { from: "demo" } });
  await post(`${api}/orders`, { do: "set", supplies: { food: 60, water: 40 } });

  let bytes = 0;
  const headers = { authorization: `Bearer ${new URLSearchParams(new URL(players).hash.slice(1)).get("token")}` };
  const screens = await Promise.all(
    Array.from({ length: PLAYERS }, async () => {
      const [response] = await once(get(new URL("/players/events", players), { headers }), "response");
      // Stopping the server cuts the stream.
      const lines = createInterface(response).on("error", () => {});
      lines.on("line", (line) => {
        if (!line.startsWith("data:")) return;
        bytes = Math.max(bytes, Buffer.byteLength(line));
        lines.emit("view", JSON.parse(line.slice(5)));
      });
      await once(lines, "view");
      return lines;
    }),
  );

  const times = [];
  let revision = (await (await fetch(`${api}/view`, { headers: gm })).json()).view.revision;
  for (let press = 0; press < WARM_UP + PRESSES; press++) {
    const heard = Promise.all(screens.map((lines) => once(lines, "view"))).then(() => performance.now());
    const command = { type: "order", order: { do: "next" }, once: { dice: [], decisions: [], stops: [] } };
    const sent = performance.now();
    ({ revision } = (await post(`${api}/commands`, { id: `press ${press}`, revision, command })).view);
    if (press >= WARM_UP) times.push((await heard) - sent);
    else await heard;
  }

  times.sort((a, b) => a - b);
  const at = (share) => times[Math.ceil(share * times.length) - 1];
  console.log(`Next watch to the last of ${PLAYERS} players, over ${PRESSES} presses of the demo:`);
  console.log(
    `  median ${at(0.5).toFixed(0)} ms, 95th percentile ${at(0.95).toFixed(0)} ms, worst ${at(1).toFixed(0)} ms`,
  );
  console.log(`  largest message ${(bytes / 1000).toFixed(1)} kB`);
  console.log(`  Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`);
  if (at(0.95) > TARGET_MS) {
    console.log(`That is over the target of ${TARGET_MS} ms.`);
    process.exitCode = 1;
  }
} finally {
  server.kill();
  await once(server, "close");
  rmSync(data, { recursive: true, force: true });
}
