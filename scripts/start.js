// `npm start`: sets up, then becomes `sixwatch serve`, in this process so that signals reach the server.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuild } from "./setup/build.js";
import { ensurePackages } from "./setup/packages.js";
import { ROOT, readJson } from "./setup/run.js";

/** An npm that is killed outright passes no signal on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}

if (process.env.npm_lifecycle_event === "start") stopWithParent();
ensurePackages();
ensureBuild();

// npm has moved to the project's root, but the user's paths start from where they typed the command.
process.chdir(process.env.INIT_CWD ?? ".");
const bin = join(ROOT, readJson("package.json").bin.sixwatch);
process.argv.splice(1, 1, bin, "serve");
await import(pathToFileURL(bin).href);
