import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Context } from "hono";
import { storageError } from "../../campaign/store/database.ts";

export const newToken = (): string => randomBytes(32).toString("base64url");

export const tokenOf = (context: Context): string =>
  /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1] ?? "";

/** Hashed first, so that the time taken says nothing of the token's length either. */
export function sameToken(given: string, token: string): boolean {
  const hashed = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(hashed(given), hashed(token));
}

/** It is kept, so that bookmarks and macros outlive a restart. Deleting its file revokes it. */
export function gmToken(folder: string): string {
  const path = join(folder, "gm-token");
  try {
    const kept = existsSync(path) ? readFileSync(path, "utf8").trim() : "";
    if (/^[\w-]{43}$/.test(kept)) return kept;
    const token = newToken();
    writeFileSync(path, `${token}\n`, { mode: 0o600, flush: true });
    return token;
  } catch (error) {
    throw storageError(path, error);
  }
}
