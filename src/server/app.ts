import { Hono } from "hono";
import type { Library } from "../campaign/library.ts";
import type { Failure } from "./api.ts";
import { answerFailure } from "./failures.ts";
import { gmRoutes } from "./gm-routes.ts";
import { LOOPBACK_NAMES, ownPagesOnly, strictHeaders } from "./guards.ts";
import { BUILT_PAGE, pages } from "./pages.ts";

export interface AppOptions {
  library: Library;
  token: string;
  /** The names that it answers to. */
  hostnames?: readonly string[];
  /** The folder of the built page. */
  page?: string;
}

/** All the routes, with no listener, so that more than one can serve them. */
export function appFor({ library, token, hostnames = LOOPBACK_NAMES, page = BUILT_PAGE }: AppOptions): Hono {
  const app = new Hono();
  app.use(strictHeaders, ownPagesOnly(hostnames), (context, next) => {
    context.header("Cache-Control", "no-store");
    return next();
  });
  app.route("/", gmRoutes(library, token));
  app.route("/", pages(page));
  app.notFound((context) => context.json({ error: "There is nothing at this address." } satisfies Failure, 404));
  app.onError(answerFailure);
  return app;
}
