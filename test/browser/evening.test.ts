// What a table comes up against in an evening's play.
import { expect, test } from "vitest";
import { call } from "../server/client.ts";
import { play } from "./screen.ts";

test("the ruleset chosen on the first page holds for a new campaign, which offers only its own rolls", async () => {
  const gm = await play();
  await gm.press(/^Day rules/, "radio");
  await gm.press("Start blank");
  await gm.press("Begin");
  await expect.poll(() => gm.page.title()).not.toBe("Sixwatch");
  expect((await gm.result()).rules).toBe("day");
  const { body } = await call(gm.server, "/rulebook");
  expect(JSON.stringify(body)).toMatch(/"rollKinds":\["navigation","veer","course",/);
});

test("a party that is slowed by its load is told by how much, and not once it has put that down", async () => {
  const gm = await play("road.yaml");
  const carrying = (load: number) =>
    call(gm.server, "/orders", { do: "set", trackSupplies: false, members: [{ name: "Ragna", str: 9, load }] });
  await carrying(42);
  await expect.poll(() => gm.read("Atlas")).toContain("Slowed to ⅔ speed by 12 lb too much");
  await carrying(30);
  await expect.poll(() => gm.read("Atlas")).not.toContain("Slowed");
});
