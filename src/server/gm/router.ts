// Every route of the GM's is added here, so none can go without the token, a limit on its size, or its type.
import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono, MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import type { Campaign } from "../../campaign/campaign.ts";
import type { Library } from "../../campaign/library.ts";
import type { ResponseOf, Routes } from "../api.ts";
import { gmOnly, noLargerThan } from "../http/guards.ts";
import { sameToken, tokenOf } from "../http/token.ts";
import type { Links } from "../players/links.ts";

interface RouteOptions {
  /** Of the request's body. */
  megabytes?: number;
  compressed?: boolean;
}

/** The largest file that is read, with room for JSON's escapes. */
export const UPLOAD: RouteOptions = { megabytes: 48 };

/** A file or a stream makes its own Response. */
type Answer<Name extends keyof Routes> = ResponseOf<Name> | Response;

export interface Router {
  library: Library;
  campaignOf(context: Context): Campaign;
  route<Name extends keyof Routes>(
    name: Name,
    answer: (context: Context) => Answer<Name> | Promise<Answer<Name>>,
    options?: RouteOptions,
  ): void;
}

export function gmRouter(app: Hono, library: Library, token: string): Router {
  return {
    library,
    campaignOf: (context) => library.open(context.req.param("id") ?? ""),
    route(name, answer, { megabytes = 2, compressed } = {}) {
      const [method = "", path = ""] = name.split(" ");
      if (compressed) app.on(method, path, compress());
      app.on(method, path, gmOnly(token), noLargerThan(megabytes), async (context) => {
        const answered = await answer(context);
        return answered instanceof Response ? answered : context.json<object>(answered);
      });
    },
  };
}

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
