// The GM's routes about the players.
import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Library } from "../../campaign/library.ts";
import { tableOf } from "../../campaign/players/table.ts";
import { gmOnly, noLargerThan } from "../http/guards.ts";
import { streamOf } from "../http/stream.ts";
import { sameToken } from "../http/token.ts";
import type { Door } from "../players/door.ts";
import { Feed } from "../players/feed.ts";
import type { Links } from "../players/links.ts";
import { tokenOf } from "../players/routes.ts";
import { bodyOf } from "../requests/commands.ts";
import { parseInvitationChange, parseTidying } from "../requests/players.ts";

/** The tablet's token stands for the GM's, which so stays off the network, and is revoked without breaking macros. */
export function tabletAsGm(links: Links, token: string): MiddlewareHandler {
  return (context, next) => {
    const { tablet } = links.kept;
    if (!tablet || !sameToken(tokenOf(context), tablet)) return next();
    context.req.raw.headers.set("authorization", `Bearer ${token}`);
    const outgoing = (context.env as Partial<HttpBindings> | undefined)?.outgoing;
    outgoing?.once(
      "close",
      links.whileGood(tablet, () => outgoing.destroy()),
    );
    return next();
  };
}

export function invitingRoutes(library: Library, token: string, door: Door): Hono {
  const app = new Hono();
  const campaignOf = (context: Context): Campaign => library.open(context.req.param("id") ?? "");
  const [gm, small] = [gmOnly(token), noLargerThan(1)];

  app.get("/api/campaigns/:id/invitation", gm, (context) => context.json(door.invitation(campaignOf(context).id)));
  app.post("/api/campaigns/:id/invitation", gm, small, async (context) => {
    const change = parseInvitationChange(await bodyOf(context));
    const { id } = campaignOf(context);
    if (change.do === "open") await door.open();
    else if (change.do === "close") door.close();
    else if (change.do === "revoke-players") door.links.revokePlayers(id);
    else door.links.revokeTablet();
    return context.json(door.invitation(id));
  });

  app.get("/api/campaigns/:id/players", gm, (context) => {
    const [table, feed] = [tableOf(campaignOf(context)), new Feed()];
    return streamOf(context, {
      next: () => feed.next(table.shown(), `,"desk":${JSON.stringify(table.desk())}`),
      watch: (tell) => table.watch({ tell }),
    });
  });
  app.post("/api/campaigns/:id/players", gm, small, async (context) => {
    const asked = parseTidying(await bodyOf(context));
    const table = tableOf(campaignOf(context));
    if (asked.do === "unpin") table.act({ act: "unpin", pin: asked.pin });
    else table.dismiss(({ wish, who }) => wish === asked.wish && who === (asked.who ?? null));
    return context.json({});
  });
  return app;
}
