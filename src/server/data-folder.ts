import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where campaigns are kept: the folder that was named, or else the system's usual place. */
export const dataFolder = (named?: string): string => resolve(named ?? envPaths("sixwatch", { suffix: "" }).data);
