// Fortitude, Reflex, Heal and Strength, by pf1's own rolls.
import { listAt } from "../data.js";
import { plainCheck, statFor } from "../generic/check.js";
import { givenValue } from "../given.js";
import type { StatSource } from "../stat-lookup.js";
import type { CheckRequest } from "../types.js";
import { pf1Actor } from "./api.js";

const ROLLS = {
  fort: ["rollSavingThrow", "fort"],
  reflex: ["rollSavingThrow", "ref"],
  treatInjury: ["rollSkill", "hea"],
  strength: ["rollAbilityTest", "str"],
} as const;

export async function check(
  system: StatSource,
  actor: Actor.Implementation,
  request: CheckRequest,
): Promise<Roll | null> {
  const { kind, bonus, interactive } = request;
  if (kind === "wealth" || givenValue(actor, statFor(kind))) return plainCheck(system, actor, request);
  const [method, id] = ROLLS[kind];
  // Without `skipDialog`, the dialog would depend on whether Shift is held.
  const options = { skipDialog: !interactive, chatMessage: false, bonus: bonus ? String(bonus) : "" };
  const [roll] = listAt(await pf1Actor(actor)[method](id, options), "rolls");
  if (!roll) return null;
  // The typings give a revived roll another type than a new one.
  return Roll.fromJSON(typeof roll === "string" ? roll : JSON.stringify(roll)) as Roll;
}
