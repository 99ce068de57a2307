import { type Context, Hono } from "hono";
import type { Campaign } from "../../campaign/campaign.ts";
import { type KeyLaying, keyPreview, layKey } from "../../campaign/importing/keys.ts";
import { readingOf } from "../../campaign/importing/uploads.ts";
import type { Library } from "../../campaign/library.ts";
import { mediaTypeOf, readPicture } from "../../campaign/store/picture.ts";
import { parseWith } from "../../formats/order.ts";
import { fields } from "../../formats/schema/groups.ts";
import { word } from "../../formats/schema/values.ts";
import { gmOnly, noLargerThan } from "../http/guards.ts";
import { bodyOf } from "../requests/commands.ts";
import { fileName, keyLaying } from "../requests/sources.ts";

const readingQuery = fields({ name: fileName }, { prefer: word(["tables"]) });

export function importingRoutes(library: Library, token: string): Hono {
  const app = new Hono();
  const [gm, upload] = [gmOnly(token), noLargerThan(48)];
  const campaignOf = (context: Context): Campaign => library.open(context.req.param("id") ?? "");
  const keyOf = async (context: Context): Promise<KeyLaying> => parseWith(keyLaying, await bodyOf(context), "the key");

  app.post("/api/readings", gm, upload, async (context) => {
    const { name, prefer } = parseWith(readingQuery, context.req.query(), "the query");
    return context.json<object>(readingOf(Buffer.from(await context.req.arrayBuffer()), name, prefer));
  });
  app.post("/api/campaigns/:id/key/preview", gm, upload, async (context) => {
    const key = await keyOf(context);
    return context.json<object>(keyPreview(campaignOf(context).held, key));
  });
  app.post("/api/campaigns/:id/key", gm, upload, async (context) => {
    const key = await keyOf(context);
    const campaign = campaignOf(context);
    layKey(campaign, key);
    return context.json({ revision: campaign.header.revision });
  });
  app.get("/api/campaigns/:id/picture", gm, (context) => {
    const { database, held } = campaignOf(context);
    const bytes = held.groundwork.world.picture && readPicture(database);
    const type = bytes && mediaTypeOf(bytes);
    return type ? context.body(bytes, 200, { "Content-Type": type }) : context.notFound();
  });
  return app;
}
