import { fileURLToPath } from "node:url";

/** The path of something in the package's own `content` folder, which stands beside both `src` and `dist`. */
export const contentPath = (path: string): string =>
  fileURLToPath(new URL(`../../../content/${path}`, import.meta.url));
