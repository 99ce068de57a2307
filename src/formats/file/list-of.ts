const MOST_LISTED = 8;

/** A list short enough for one sentence, however large the map. */
export function listOf(items: Iterable<string | number>): string {
  const all = [...items];
  const listed = all.slice(0, MOST_LISTED).join(", ");
  return all.length > MOST_LISTED ? `${listed} and ${all.length - MOST_LISTED} more` : listed;
}
