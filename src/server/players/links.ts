// The links that have been given out. They are kept in the data folder and not in a campaign's file, so that a copy of
// a campaign opens to nobody.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { storageError } from "../../campaign/store/database.ts";
import { asStored } from "../../campaign/store/patch.ts";
import { newToken, sameToken } from "../http/token.ts";

const token = z.string().regex(/^[\w-]{43}$/);
const schema = z.object({
  /** By campaign id. */
  players: z.record(z.string().regex(/^\d+$/), token),
  /** The id of a campaign that had a link before it was made. */
  awaited: z.string().optional(),
  /** For each campaign that was restored from a backup, the id of the one that it all began with. */
  originals: z.record(z.string().regex(/^\d+$/), z.string().regex(/^\d+$/)).optional(),
  tablet: token.optional(),
  invited: z.boolean(),
  /** The port last listened on for the local network, which links name. */
  port: z.int().min(1).max(65_535).optional(),
});
type Kept = z.infer<typeof schema>;

export class Links {
  private readonly path: string;
  private known: Kept = { players: {}, invited: false };
  private readonly inUse = new Set<{ token: string; end: () => void }>();

  constructor(folder: string) {
    this.path = join(folder, "links.json");
    try {
      if (existsSync(this.path)) this.known = schema.parse(JSON.parse(readFileSync(this.path, "utf8")));
    } catch {
      console.error(`${this.path} cannot be read, so the links given out before no longer work. Press Invite again.`);
    }
  }

  get kept(): Readonly<Kept> {
    return this.known;
  }

  keep(change: Partial<Kept>): void {
    const kept = { ...this.known, ...change };
    // So that a full disk does not keep Sixwatch from starting.
    if (isDeepStrictEqual(asStored(kept), asStored(this.known))) return;
    try {
      writeFileSync(`${this.path}.new`, JSON.stringify(kept), { mode: 0o600, flush: true });
      renameSync(`${this.path}.new`, this.path);
    } catch (error) {
      throw storageError(this.path, error);
    }
    this.known = kept;
    const good = [kept.tablet, ...Object.values(kept.players)];
    for (const use of this.inUse) if (!good.includes(use.token)) use.end();
  }

  /** A campaign's file may have been taken away by hand. Its id is then used again, and its link must not be. */
  begin(id: string, made: boolean, shelved: string[]): void {
    const kept = Object.entries(this.known.players).filter(
      ([other]) => shelved.includes(other) || other === this.known.awaited,
    );
    const players = { [id]: newToken(), ...Object.fromEntries(kept) };
    const restored = Object.entries(this.known.originals ?? {}).filter((ids) =>
      ids.every((one) => shelved.includes(one)),
    );
    const originals = restored.length > 0 ? Object.fromEntries(restored) : undefined;
    this.keep({ players, originals, awaited: made ? undefined : id });
  }

  playersToken(id: string): string {
    if (!this.known.players[id]) this.revokePlayers(id);
    return this.known.players[id] as string;
  }

  tabletToken(): string {
    if (!this.known.tablet) this.revokeTablet();
    return this.known.tablet as string;
  }

  revokePlayers(id: string): void {
    this.keep({ players: { ...this.known.players, [id]: newToken() } });
  }

  noteRestored(from: string, copy: string): void {
    const { originals = {} } = this.known;
    this.keep({ originals: { ...originals, [copy]: originals[from] ?? from } });
  }

  /** A deleted campaign's link goes to the latest of its original and copies that is in play and has none of its own. */
  follow(isDeleted: (id: string) => boolean): void {
    const { originals = {} } = this.known;
    for (const id of Object.keys(this.known.players).filter(isDeleted)) {
      const original = originals[id] ?? id;
      const kin = [original, ...Object.keys(originals).filter((copy) => originals[copy] === original)];
      const { [id]: token, ...others } = this.known.players;
      const heir = kin.findLast((one) => !isDeleted(one) && !others[one]);
      if (token && heir) this.keep({ players: { ...others, [heir]: token } });
    }
  }

  revokeTablet(): void {
    this.keep({ tablet: newToken() });
  }

  /** A players' token names its campaign, so there is no id for a player to change. */
  campaignOf(given: string): string | undefined {
    return Object.entries(this.known.players).find(([, token]) => sameToken(given, token))?.[0];
  }

  /** Calls `end` if the token is revoked before the function that it gives is called. */
  whileGood(token: string, end: () => void): () => void {
    const use = { token, end };
    this.inUse.add(use);
    return () => this.inUse.delete(use);
  }
}
