// Foundry's bonuses are formulas, such as "max(3, @attributes.hd.total)". This works out the plain arithmetic ones.

const LONGEST_FORMULA = 300;
const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  Object.entries({
    floor: Math.floor,
    ceil: Math.ceil,
    round: Math.round,
    abs: Math.abs,
    min: Math.min,
    max: Math.max,
  }),
);

/** Nothing, if it holds dice, a condition, or a reference that `lookUp` does not know. */
export function evaluate(formula: string, lookUp: (reference: string) => number | undefined): number | undefined {
  if (formula.length > LONGEST_FORMULA) return undefined;
  const tokens =
    formula.replace(/\[[^\]]*\]|Math\./g, "").match(/@[\w.]+(?:-[a-z][\w.]*)*|\d*\.?\d+|[a-z]+|\S/gi) ?? [];
  let at = 0;
  const takes = (mark: string): boolean => tokens[at] === mark && ++at > 0;

  function bracketed(): number[] {
    const values = [sum()];
    while (takes(",")) values.push(sum());
    return takes(")") ? values : [Number.NaN];
  }
  function value(): number {
    const token = tokens[at++] ?? "?";
    if (token === "-" || token === "+") return token === "-" ? -value() : value();
    if (token === "(") return bracketed()[0] ?? Number.NaN;
    if (token.startsWith("@")) return lookUp(token.slice(1)) ?? Number.NaN;
    const called = FUNCTIONS.get(token);
    return called && takes("(") ? called(...bracketed()) : Number(token);
  }
  function product(): number {
    let result = value();
    while (tokens[at] === "*" || tokens[at] === "/")
      result = tokens[at++] === "*" ? result * value() : result / value();
    return result;
  }
  function sum(): number {
    let result = product();
    while (tokens[at] === "+" || tokens[at] === "-") result += product();
    return result;
  }

  const result = sum();
  return at === tokens.length && Number.isFinite(result) ? result : undefined;
}
