// Saves and checks as a plain d20 and a bonus.
import { requireStatUnder, type StatSource } from "../stat-lookup.js";
import type { CheckRequest, Stat } from "../types.js";

/** The number that a check is rolled with. */
export const statFor = (kind: CheckRequest["kind"]): Stat => (kind === "strength" ? "str" : kind);

/** `system` is the adapter that knows the bonus, where the GM gave none. */
export async function plainCheck(
  system: StatSource,
  actor: Actor.Implementation,
  { kind, bonus, interactive }: CheckRequest,
): Promise<Roll> {
  const value = requireStatUnder(system, actor, statFor(kind));
  const terms = [kind === "strength" ? Math.floor((value - 10) / 2) : value, bonus].filter(Boolean);
  const formula = ["1d20", ...terms.map((term) => `${term < 0 ? "-" : "+"} ${Math.abs(term)}`)].join(" ");
  return new Roll(formula).evaluate({ allowInteractive: interactive });
}
