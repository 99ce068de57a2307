/** Leaves room for the number within the longest name. */
const LONGEST_STEM = 190;

/** "New region", or "New region 2" if that is taken, in any letter case. */
export function freeName(wanted: string, taken: readonly { name?: string }[]): string {
  const names = new Set(taken.map(({ name }) => name?.toLowerCase()));
  let name = wanted;
  for (let nth = 2; names.has(name.toLowerCase()); nth++) name = `${wanted.slice(0, LONGEST_STEM)} ${nth}`;
  return name;
}
