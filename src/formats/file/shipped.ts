import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The package asks for itself by name, which gives the same folder from `src`, from `dist` and from a bundle. */
const PACKAGE = dirname(createRequire(import.meta.url).resolve("sixwatch/package.json"));

/** The path of something that the build makes. */
export const builtPath = (path: string): string => join(PACKAGE, "dist", path);

export const contentPath = (path: string): string => join(PACKAGE, "content", path);
