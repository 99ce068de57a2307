import { Hono } from "hono";
import type { Library } from "../campaign/library.ts";
import type { Failure } from "./api.ts";
import { answerFailure } from "./failures.ts";
import { Forecasters } from "./forecast-crew.ts";
import { forecastRoutes } from "./forecast-routes.ts";
import { gmRoutes } from "./gm-routes.ts";
import { ownPagesOnly, strictHeaders } from "./guards.ts";
import { importingRoutes } from "./importing-routes.ts";
import { keepingRoutes } from "./keeping-routes.ts";
import { BUILT_PAGE, pages } from "./pages.ts";
import { Door } from "./players/door.ts";
import { invitingRoutes, tabletAsGm } from "./players/gm-routes.ts";
import { playersRoutes } from "./players/routes.ts";

export interface AppOptions {
  library: Library;
  token: string;
  /** The names that it answers to. */
  hostnames?: readonly string[];
  /** The folder of the built page. */
  page?: string;
  /** The players' links, and the listener on the local network. */
  door?: Door;
  forecasters?: Forecasters;
}

/** All the routes, with no listener, so that more than one can serve them. */
export function appFor(options: AppOptions): Hono {
  const { library, token, door = new Door(library.folder), hostnames = door.hostnames, page = BUILT_PAGE } = options;
  const app = new Hono();
  app.use(strictHeaders, ownPagesOnly(hostnames, door.publicOrigin), (context, next) => {
    context.header("Cache-Control", "no-store");
    return next();
  });
  app.use(tabletAsGm(door.links, token));
  app.route("/", gmRoutes(library, token));
  app.route("/", invitingRoutes(library, token, door));
  app.route("/", playersRoutes(library, door.links));
  app.route("/", keepingRoutes(library, token, door.links));
  app.route("/", forecastRoutes(library, token, options.forecasters ?? new Forecasters()));
  app.route("/", importingRoutes(library, token));
  app.route("/", pages(page));
  app.notFound((context) => context.json({ error: "There is nothing at this address." } satisfies Failure, 404));
  app.onError(answerFailure);
  return app;
}
