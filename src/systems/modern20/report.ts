// Reads a Modern20 attack's message into plain facts.
import { findActor, findToken, refOf } from "../../foundry/documents.js";
import type { Ref, RollHighShot } from "../../rules/hits/attack.js";
import { at, textAt } from "../data.js";
import { defenseOf } from "../stats.js";
import type { AttackReport } from "../types.js";
import { strikeOf } from "./weapon.js";

type Message = ChatMessage.Implementation;

/** One of Modern20's flags on a message. */
export const flagOf = (message: Message, path: string): unknown => at(message.flags, `modern20.${path}`);

/** The first token that this user targets. Modern20 keeps only its name. */
export function currentTarget(): Ref | null {
  const [token] = game.user.targets;
  return token ? refOf(token.document) : null;
}

/** Null for a message that is not an attack, or whose attack we cannot read. */
export function readAttack(message: Message, target: Ref | null, confirmation: number | null): AttackReport | null {
  const attack = flagOf(message, "attack");
  const actor = findActor(textAt(attack, "actor"));
  const [roll] = message.rolls;
  const natural = roll?.dice[0]?.total;
  const strike = actor && strikeOf(actor, attack);
  if (!actor || !strike || !natural) return null;
  const { parts, ...weapon } = strike;
  const victim = findToken(target?.token ?? null)?.actor;
  const touch = at(attack, "touch") === true;
  const shot: RollHighShot = {
    kind: "rollHigh",
    target,
    natural,
    total: roll.total ?? natural,
    ac: victim ? defenseOf(victim, touch) : null,
    ...(touch && { touch }),
    critical: false,
    confirmation,
    parts,
    extra: [],
    exempt: !parts.length,
    own: false,
  };
  // A stat block may print its fighting space first: "10 ft. by 10 ft./15 ft."
  const reach = Number.parseInt(textAt(actor.system, "reach").replace(/.*\//, "")) || 5;
  return { attacker: refOf(actor), ...weapon, reach, shots: [shot] };
}
