// A forecast's command and its threads are each bundled, over what tsc made of them. One file starts sooner than a
// hundred, and V8 compiles it better: it can treat a constant as one only within its module.
import { defineConfig } from "rolldown";

export default defineConfig(
  ["cli/forecast", "workers/worker"].map((entry) => ({
    input: `src/${entry}.ts`,
    platform: "node" as const,
    external: (name: string, _importer: string | undefined, resolved: boolean) => !resolved && !name.endsWith(".ts"),
    logLevel: "warn" as const,
    output: { file: `dist/${entry}.js` },
  })),
);
