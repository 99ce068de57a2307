import fc from "fast-check";
import { expect, test } from "vitest";
import { applied, asStored, diff, inverse } from "../../src/campaign/store/patch.ts";

// Few keys and few values, so that two trees have much in common.
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, "a"),
    fc.array(tie("tree"), { maxLength: 5 }),
    fc
      .array(fc.tuple(fc.constantFrom("a", "b", "__proto__"), tie("tree")), { maxLength: 3 })
      .map((entries) => Object.fromEntries(entries)),
  ),
}));

test("a stored patch leads either way between any two values, with keys in their order", () => {
  fc.assert(
    fc.property(tree, tree, (before, after) => {
      const patch = asStored(diff(before, after));
      expect(JSON.stringify(applied(before, patch))).toBe(JSON.stringify(after));
      expect(JSON.stringify(applied(after, inverse(patch)))).toBe(JSON.stringify(before));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a list that slides along is stored as what left it and what joined it", () => {
  const list = (from: number): number[] => Array.from({ length: 30 }, (_, at) => from + at);
  expect(diff(list(0), list(1))).toEqual([
    { path: [], at: 0, before: [0], after: [] },
    { path: [], at: 29, before: [], after: [30] },
  ]);
});
