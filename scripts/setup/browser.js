import { statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { run, runTool } from "./run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

// On macOS and Windows, Chrome is seldom on PATH.
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...[process.env.PROGRAMFILES, process.env.LOCALAPPDATA]
    .filter(Boolean)
    .map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
];

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]);
}

/** The path of the Chrome or Chromium that the tests use, if there is one. */
export async function findBrowser() {
  const named = process.env.SIXWATCH_BROWSER;
  if (named) {
    const found = [resolve(named), ...onPath(named)].find(isFile);
    if (!found) throw new Error(`SIXWATCH_BROWSER is "${named}", which is neither a file nor a program on PATH.`);
    return found;
  }
  const { chromium } = await import("playwright-core");
  return [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(isFile);
}

function installFromDebian() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  return run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], { env });
}

/** Installs a browser if there is none. If that fails the other tests can still run, so it does not give up. */
export async function ensureBrowser() {
  if (await findBrowser()) return;
  console.error("Installing Chromium for the browser tests…");
  if (process.getuid?.() === 0 && installFromDebian()) return;
  runTool("playwright-core", "playwright-core", ["install", "--no-shell", "chromium"]);
}
