import type { Failure, RequestOf, ResponseOf, Routes } from "../../server/api.ts";
import { token } from "./address.ts";

export const UNREACHABLE = "Sixwatch cannot be reached. Check that it is still running, then try again.";

/** A call that did not succeed. Its message is fit to show. `status` is 0 if no answer came. */
export class CallFailed extends Error {
  constructor(
    readonly status: number,
    { error, rule }: Failure,
  ) {
    super(rule && !error.includes(rule) ? `${error} (rule ${rule})` : error);
  }
}

export const reasonOf = (error: unknown): string => (error instanceof CallFailed ? error.message : UNREACHABLE);

interface Parts<Route extends keyof Routes> {
  id?: string;
  body?: RequestOf<Route>;
  query?: Record<string, string | number | undefined>;
  signal?: AbortSignal;
}

export async function request<Route extends keyof Routes>(route: Route, parts: Parts<Route>): Promise<Response> {
  const { id = "", body, query = {}, signal } = parts;
  const [method, path = ""] = route.split(" ");
  const asked = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  const response = await fetch(`${path.replace(":id", encodeURIComponent(id))}?${new URLSearchParams(asked)}`, {
    method,
    headers: { authorization: `Bearer ${token()}`, ...(body && { "content-type": "application/json" }) },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new CallFailed(0, { error: UNREACHABLE });
  });
  if (response.ok) return response;
  throw new CallFailed(response.status, await response.json().catch(() => ({ error: UNREACHABLE })));
}

export async function call<Route extends keyof Routes>(
  route: Route,
  parts: Parts<Route> = {},
): Promise<ResponseOf<Route>> {
  return (await request(route, parts)).json();
}

// `crypto.randomUUID` is missing on a page served over plain HTTP to another device.
export const newCommandId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");
