import { type Context, Hono } from "hono";
import { stream } from "hono/streaming";
import type { Library } from "../../campaign/library.ts";
import { forecastOf } from "../../planning/forecast.ts";
import { ventureUnder } from "../../planning/plans.ts";
import { emptyTally } from "../../planning/tally.ts";
import { courseOf } from "../../travel/course.ts";
import type { Game } from "../../travel/game.ts";
import { Refusal, type StandingOrders } from "../../travel/orders.ts";
import { playUpTo } from "../../workers/batches.ts";
import { compare } from "../../workers/compare.ts";
import type { Hand } from "../../workers/jobs.ts";
import { findPack } from "../../workers/pack.ts";
import { gmOnly, noLargerThan } from "../http/guards.ts";
import { bodyOf, parseStanding } from "../requests/commands.ts";
import type { Forecasters } from "./forecasters.ts";

const RUNS_FOR_A_WARNING = 200;

interface Asked {
  game: Game;
  hands: Hand[];
  standing: StandingOrders;
}

export function forecastRoutes(library: Library, token: string, forecasters: Forecasters): Hono {
  const app = new Hono();

  function route(name: string, answer: (context: Context, asked: Asked) => Response | Promise<Response>): void {
    app.post(`/api/campaigns/:id/${name}`, gmOnly(token), noLargerThan(2), async (context) => {
      const standing = parseStanding(await bodyOf(context));
      const campaign = library.open(context.req.param("id") ?? "");
      const { game } = campaign;
      if (!courseOf(game, standing)?.goals.length)
        throw new Refusal('A forecast needs a place to end at. Give the orders a "to".');
      const { signal } = context.req.raw;
      try {
        return await answer(context, { game, standing, hands: forecasters.handsOn(campaign, signal) });
      } catch (error) {
        if (signal.aborted) return context.body(null, 204);
        throw error;
      }
    });
  }

  route("prospects", async (context, { hands, standing }) => {
    const venture = ventureUnder(standing);
    // The planner's other jobs are done too, so that the threads are ready for it if the GM heeds the warning.
    await Promise.all([hands[0]?.("routesFor", standing), hands[0]?.("campsOn", venture.orders)]);
    const tally = await playUpTo(hands, venture, emptyTally(), RUNS_FOR_A_WARNING);
    return context.json(forecastOf(tally, null).chance);
  });
  route("pack", async (context, { game, hands, standing }) =>
    context.json({ pack: await findPack(game, hands, ventureUnder(standing)) }),
  );
  route("plans", (context, { game, hands, standing }) => {
    context.header("Content-Type", "application/x-ndjson");
    return stream(
      context,
      async (lines) => {
        for await (const news of compare(game, hands, standing)) {
          if (lines.aborted) return;
          await lines.writeln(JSON.stringify(news));
        }
      },
      async (error) => void (context.req.raw.signal.aborted || console.error(error)),
    );
  });
  return app;
}
