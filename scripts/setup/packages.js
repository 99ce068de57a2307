import { existsSync } from "node:fs";
import { join } from "node:path";
import { giveUp, ROOT, readJson, run } from "./run.js";

// npm writes this last, so an install that was cut short has none.
const RECORD = "node_modules/.package-lock.json";

function isInstalled() {
  if (!existsSync(join(ROOT, RECORD))) return false;
  const installed = readJson(RECORD).packages;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  );
}

/** Installs the locked packages, unless node_modules already holds them. */
export function ensurePackages() {
  if (isInstalled()) return;
  console.error("Installing packages…");
  // The flags undo what may be inherited: NODE_ENV=production, or the --dry-run of an `npm pack`.
  const install = "npm ci --include=dev --no-dry-run --ignore-scripts --no-audit --no-fund";
  if (!run(install, [], { shell: true })) giveUp("The packages could not be installed. Is the network up?");
}
