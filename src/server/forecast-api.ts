// The planner's routes. Each takes standing orders with a `to`, changes nothing, and stops when its caller hangs up.
import type { Forecast, Pack } from "../planning/forecast.ts";
import type { StandingOrders } from "../travel/orders.ts";
import type { Comparing } from "../workers/compare.ts";

export interface ForecastRoutes {
  /** The chances of these orders alone, from few runs: enough for a warning. */
  "POST /api/campaigns/:id/prospects": { request: StandingOrders; response: Forecast["chance"] };
  /** Each route at each mode or pace, as one line of JSON after another. */
  "POST /api/campaigns/:id/plans": { request: StandingOrders; response: Comparing };
  "POST /api/campaigns/:id/pack": { request: StandingOrders; response: { pack: Pack | null } };
}
