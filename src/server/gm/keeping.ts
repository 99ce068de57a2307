import { type Context, Hono } from "hono";
import { subjectOf, textOf, wholeCampaign } from "../../campaign/exports/files.ts";
import { fileNameFor } from "../../campaign/exports/kinds.ts";
import { MOST_PACKED_MB } from "../../campaign/keeping/limits.ts";
import type { Library } from "../../campaign/library.ts";
import { parseWith } from "../../formats/order.ts";
import { fields } from "../../formats/schema/groups.ts";
import { phrase, word } from "../../formats/schema/values.ts";
import { gmOnly, noLargerThan } from "../http/guards.ts";
import type { Links } from "../players/links.ts";
import { bodyOf } from "../requests/commands.ts";

const fileName = phrase("a file's name", 1, 255);
const exportQuery = fields({}, { as: word(["campaign", "journal", "players-journal", "key"]) });
const subjectQuery = fields({ as: word(["map", "players-map"]) }, {});
const importQuery = fields({}, { name: fileName });
const restoring = fields({ backup: fileName }, {});

const TYPES = {
  campaign: "application/octet-stream",
  journal: "text/markdown; charset=utf-8",
  "players-journal": "text/markdown; charset=utf-8",
  key: "text/csv; charset=utf-8",
};

/** The players' link follows a campaign that is restored. It is withdrawn first, so that their screens connect again. */
function handOver(links: Links, from: string, to: string): void {
  const { [from]: token, ...others } = links.kept.players;
  if (!token) return;
  links.keep({ players: others });
  links.keep({ players: { ...others, [to]: token } });
}

export function keepingRoutes(library: Library, token: string, links: Links): Hono {
  const app = new Hono();
  const { keeper } = library;
  const gm = gmOnly(token);
  const idOf = (context: Context): string => context.req.param("id") ?? "";

  app.get("/api/campaigns/:id/export", gm, async (context) => {
    const { as = "campaign" } = parseWith(exportQuery, context.req.query(), "the query");
    const campaign = library.open(idOf(context));
    const name = encodeURIComponent(fileNameFor(as, campaign.summary()));
    const content =
      as === "campaign" ? new Uint8Array(await wholeCampaign(campaign.database.path)) : textOf(campaign, as);
    const headers = { "Content-Type": TYPES[as], "Content-Disposition": `attachment; filename*=UTF-8''${name}` };
    return context.newResponse(content, 200, headers);
  });
  app.get("/api/campaigns/:id/map-subject", gm, (context) => {
    const { as } = parseWith(subjectQuery, context.req.query(), "the query");
    const campaign = library.open(idOf(context));
    return context.json<object>({ file: fileNameFor(as, campaign.summary()), subject: subjectOf(campaign, as) });
  });
  app.post("/api/imports", gm, noLargerThan(MOST_PACKED_MB), async (context) => {
    const { name = "The file" } = parseWith(importQuery, context.req.query(), "the query");
    return context.json(library.import(Buffer.from(await context.req.arrayBuffer()), name).summary());
  });

  app.get("/api/kept", gm, (context) => context.json(keeper.list()));
  for (const [path, work] of Object.entries({
    delete: (id: string) => keeper.setDeleted(id, true),
    undelete: (id: string) => keeper.setDeleted(id, false),
    backups: (id: string) => keeper.backUp(id),
  })) {
    app.post(`/api/campaigns/:id/${path}`, gm, async (context) => {
      await work(idOf(context));
      return context.json(keeper.list());
    });
  }
  app.post("/api/campaigns/:id/restore", gm, noLargerThan(1), async (context) => {
    const { backup } = parseWith(restoring, await bodyOf(context), "the request");
    const campaign = keeper.restore(idOf(context), backup);
    handOver(links, idOf(context), campaign.id);
    return context.json(campaign.summary());
  });
  return app;
}
