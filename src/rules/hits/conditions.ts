// Conditions and deaths that a hit causes, and the choices that it offers.
import type { Provenance } from "../charts/types.js";
import type { Line } from "../lines.js";
import { covers } from "../options.js";
import type { Condition } from "../wounds/patient.js";
import type { Target } from "../combatant.js";
import type { HitResolver } from "./resolver.js";

/** Gives the target one of the system's conditions and adds `line` to the card, unless the target is immune to it. */
export function inflict(
  resolver: HitResolver,
  target: Target,
  condition: Condition,
  line: Line,
  seconds: number | null = null,
): void {
  if (target.immuneToConditions?.includes(condition)) {
    resolver.addLine({ key: "outcome.immune", data: { condition: { key: `conditionName.${condition}` } } });
    return;
  }
  resolver.addLine(line);
  resolver.addConsequence("target", { kind: "condition", key: condition, condition, seconds });
}

/** Kills the target, after the GM's confirmation if the settings require it. An important NPC counts as a player's. */
export function kill(resolver: HitResolver, target: Target, provenance: Provenance): void {
  if (resolver.outcome.choices.some(({ key }) => key === "death")) return;
  const verdict = covers(resolver.card.options.confirmDeath, target.playerOwned || !!target.important)
    ? offer(resolver, "death", "gm", ["kill", "spare"])
    : "kill";
  if (verdict === "kill") inflict(resolver, target, "dead", { key: "outcome.dead", provenance });
  else resolver.addLine({ key: verdict ? "outcome.spared" : "outcome.fatal", provenance });
  if (!verdict) resolver.addConsequence("target", { kind: "fatal", key: "fatal" });
}

/** Offers a choice, worded by the texts under `choice.<key>`. Returns the option picked, or null until then. */
export function offer(
  resolver: HitResolver,
  key: string,
  who: "gm" | "target" | "attacker",
  options: string[],
): string | null {
  return resolver.choose({
    key,
    who,
    prompt: { key: `choice.${key}.prompt` },
    options: options.map((id) => ({ id, label: { key: `choice.${key}.${id}` } })),
  });
}
