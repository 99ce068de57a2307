import { type Context, Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Library } from "../../campaign/library.ts";
import { outlookUnder } from "../../campaign/show/outlook.ts";
import { parseOrder } from "../../formats/order.ts";
import { preview } from "../../planning/rehearsal.ts";
import type { ResponseOf, Routes } from "../api.ts";
import { revisionStream } from "../events.ts";
import { gmOnly, noLargerThan } from "../http/guards.ts";
import {
  bodyOf,
  parseCommand,
  parseJournalQuery,
  parseNewCampaign,
  parseSource,
  parseStanding,
  parseViewQuery,
} from "../requests/commands.ts";

const SMALL = noLargerThan(2);
/** The largest file that is read, with room for JSON's escapes. */
const UPLOAD = noLargerThan(48);

export function gmRoutes(library: Library, token: string): Hono {
  const app = new Hono();
  const campaignOf = (context: Context): Campaign => library.open(context.req.param("id") ?? "");

  /** Holds each handler to the types that the page is written against. */
  function route<Route extends keyof Routes>(
    name: Route,
    answer: (context: Context) => ResponseOf<Route> | Promise<ResponseOf<Route>>,
    first: MiddlewareHandler = SMALL,
  ): void {
    const [method = "", path = ""] = name.split(" ");
    app.on(method, path, gmOnly(token), first, async (context) => context.json<object>(await answer(context)));
  }

  route("GET /api/campaigns", () => library.list());
  route("POST /api/proposals", async (context) => library.propose(parseSource(await bodyOf(context))), UPLOAD);
  route(
    "POST /api/campaigns",
    async (context) => library.create(parseNewCampaign(await bodyOf(context))).summary(),
    UPLOAD,
  );

  route("GET /api/campaigns/:id/view", (context) =>
    campaignOf(context).update(parseViewQuery(context.req.query()).since),
  );
  route("GET /api/campaigns/:id/land", (context) => campaignOf(context).land(), compress());
  route("GET /api/campaigns/:id/land/changes", (context) => ({
    changes: campaignOf(context).landSince(context.req.query("since") ?? ""),
  }));
  route("GET /api/campaigns/:id/tables", (context) => ({ tables: campaignOf(context).game.tables }), compress());
  route("GET /api/campaigns/:id/rulebook", (context) => campaignOf(context).rulebook(), compress());
  route("GET /api/campaigns/:id/journal", (context) =>
    campaignOf(context).journal(parseJournalQuery(context.req.query())),
  );
  app.get("/api/campaigns/:id/events", gmOnly(token), (context) => revisionStream(context, campaignOf(context)));

  // Each reads the whole body first. After that nothing waits, so no other request can come between.
  route("POST /api/campaigns/:id/commands", async (context) => {
    const { command, ...ticket } = parseCommand(await bodyOf(context));
    const campaign = campaignOf(context);
    campaign.run(command, ticket);
    return campaign.update(ticket.revision);
  });
  route("POST /api/campaigns/:id/preview", async (context) => {
    const order = parseOrder(await bodyOf(context));
    return preview(campaignOf(context).game, order);
  });
  route("POST /api/campaigns/:id/outlook", async (context) => {
    const standing = parseStanding(await bodyOf(context));
    return outlookUnder(campaignOf(context).game, standing);
  });

  route("GET /api/campaigns/:id", (context) => campaignOf(context).result());
  route("POST /api/campaigns/:id/orders", async (context) => {
    const order = parseOrder(await bodyOf(context));
    const campaign = campaignOf(context);
    campaign.run({ type: "order", order, once: { dice: [], decisions: [], stops: [] } });
    return campaign.result();
  });
  route("POST /api/campaigns/:id/undo", (context) => {
    const campaign = campaignOf(context);
    campaign.run({ type: "undo" });
    return campaign.result();
  });
  return app;
}
