// Everything in scripts/ runs before anything is installed, so it imports only Node's own modules at the top.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), "utf8"));

/** Runs a command and says whether it succeeded. It prints to standard error, which leaves the output to results. */
export function run(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Runs an installed package's command through Node, since the shims in node_modules/.bin differ on Windows. */
export function runTool(name, command, args, options) {
  const { bin } = readJson("node_modules", name, "package.json");
  return run(process.execPath, [join(ROOT, "node_modules", name, bin[command]), ...args], options);
}

export function giveUp(message) {
  console.error(message);
  process.exit(1);
}
