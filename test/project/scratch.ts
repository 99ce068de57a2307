import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface ScratchProject {
  folder: string;
  write(files: Record<string, string>): void;
  remove(): void;
}

/** A temporary folder with copies of some of the project's files, and a link to its packages unless told not to. */
export function scratchProject(copied: string[], { packages = true } = {}): ScratchProject {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "sixwatch project ")));
  for (const path of copied) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  if (packages) symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return {
    folder,
    write(files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
    },
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
