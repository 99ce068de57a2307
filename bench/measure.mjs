import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Runs a script in a process of its own. Gives the JSON that it prints, and the whole process's time and memory. */
export function measure(script, ...args) {
  const began = performance.now();
  const usage = new URL("usage.mjs", import.meta.url).href;
  const { status, output } = spawnSync(process.execPath, ["--import", usage, pathOf(script), ...args.map(String)], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`${script} failed.`);
  return { seconds: (performance.now() - began) / 1000, ...JSON.parse(output[3]), printed: JSON.parse(output[1]) };
}

/** Of five, the middle one by some figure. */
export function middleOf(once, figureOf = ({ seconds }) => seconds) {
  return Array.from({ length: 5 }, once).sort((a, b) => figureOf(a) - figureOf(b))[2];
}
