// Who may call, and what a browser may do with the answers.
import { createHash } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { sameToken, tokenOf } from "./token.ts";

export const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];

/** A site that points its own name at this computer has the wrong Host; one that calls across has the wrong Origin. */
export function ownPagesOnly(hostnames: readonly string[], publicOrigin?: string): MiddlewareHandler {
  return (context, next) => {
    const host = context.req.header("host")?.toLowerCase() ?? "";
    const origin = context.req.header("origin");
    if (!hostnames.includes(host.replace(/:\d+$/, ""))) {
      throw new HTTPException(403, {
        message: "Sixwatch does not answer to that name. Use the address that it printed.",
      });
    }
    if (origin !== undefined && origin !== `http://${host}` && origin !== publicOrigin) {
      throw new HTTPException(403, { message: "Sixwatch takes no calls from other sites' pages." });
    }
    return next();
  };
}

export function gmOnly(token: string): MiddlewareHandler {
  return (context, next) => {
    if (sameToken(tokenOf(context), token)) return next();
    context.header("WWW-Authenticate", "Bearer");
    const message =
      'This needs the GM\'s token. Open the address that Sixwatch printed, or send "Authorization: Bearer TOKEN".';
    throw new HTTPException(401, { message });
  };
}

export function noLargerThan(megabytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: megabytes * 2 ** 20,
    onError() {
      throw new HTTPException(413, { message: `The request is over ${megabytes} MB. Send less.` });
    },
  });
}

const SELF = ["'self'"];
const NONE = ["'none'"];

/** React Aria adds this one inline style, without which a double tap on a button zooms the page. */
const PRESSABLE = "@layer {\n  [data-react-aria-pressable] {\n    touch-action: pan-x pan-y pinch-zoom;\n  }\n}";

export const strictHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: [...SELF, `'sha256-${createHash("sha256").update(PRESSABLE).digest("base64")}'`],
    fontSrc: SELF,
    connectSrc: SELF,
    imgSrc: [...SELF, "data:", "blob:"],
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});
