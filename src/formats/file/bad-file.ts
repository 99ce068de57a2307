/** Where in a user's file something is. */
export interface Place {
  file: string;
  line?: number;
}

/** A mistake in a user's file: where, why, and what to do. Its message is all that the user is shown. */
export class BadFile extends Error {
  override readonly name = "BadFile";

  constructor(
    readonly place: Place,
    readonly reason: string,
    readonly remedy: string,
  ) {
    super(`${place.file}${place.line === undefined ? "" : `, line ${place.line}`}: ${reason} ${remedy}`.trim());
  }
}
