/**
 * Sentences, under the conditions that must all hold for them to be true: "always", or names from conditions.ts with
 * spaces between. `{it}` is a slot, and `{is|are}` agrees with it.
 */
export type Passages = Readonly<Record<string, readonly string[]>>;
