// Puts what hinders an attacker into Modern20's own attack. It has no hook before a roll, so the roll and Modern20's
// verdicts on it are amended while their message is about to be posted.
import { findActor } from "../../foundry/documents.js";
import { inertHtml, t } from "../../foundry/text.js";
import { type Hindrance, penaltyIn } from "../../rules/hands/hindrance.js";
import { at, numberAt, textAt } from "../data.js";
import type { Fields, Host, WeaponUse } from "../types.js";
import { flagOf } from "./report.js";
import { strikeOf } from "./weapon.js";

type Message = ChatMessage.Implementation;

/** A stat block gives no sizes, so these go by their English names. */
const TWO_HANDED = /\b(long|short|cross)?bow\b|rifle|shotgun|carbine|machine gun|great(sword|axe|club)|chain saw/i;

function weaponUse(attack: unknown): WeaponUse | null {
  const actor = findActor(textAt(attack, "actor"));
  if (!actor) return null;
  const strike = strikeOf(actor, attack);
  if (!strike) {
    // Autofire stays with the system, but takes the same hands and eyes.
    const item = actor.items.get(textAt(attack, "item"));
    return item ? { actor, item, missile: true } : null;
  }
  const { name, missile, natural } = strike.weapon;
  const byName = TWO_HANDED.test(name) ? "both" : "lead";
  return { actor, item: strike.item, name, missile, grip: natural ? "none" : strike.item ? undefined : byName };
}

/** An evaluated roll, less some points, as a message stores it. */
function lowered(roll: Roll, points: number): string {
  const data = roll.toJSON();
  const [, ...minus] = new Roll(`0 - ${points}`).evaluateSync().toJSON().terms;
  const total = (roll.total ?? 0) - points;
  return JSON.stringify({ ...data, terms: [...data.terms, ...minus], formula: `${roll.formula} - ${points}`, total });
}

/** The fields that take points off an attack's message: its roll, its list of modifiers, its verdict and its threat. */
function penaltyFields(message: Message, roll: Roll, points: number): Fields {
  const total = (roll.total ?? 0) - points;
  const misses = roll.dice[0]?.total !== 20 && total < (numberAt(flagOf(message, "hit"), "defense") ?? -Infinity);
  const entry = `<li>${inertHtml(t("hands.inRoll"))} <strong>-${points}</strong></li>`;
  const flavor = textAt(message, "flavor").replace("</ul>", () => `${entry}</ul>`);
  // A threat is confirmed with the formula in one of these.
  const formulas = ["confirm", "formula"].flatMap((key): [string, string][] => {
    const formula = flagOf(message, key);
    return typeof formula === "string" ? [[`flags.modern20.${key}`, `${formula} - ${points}`]] : [];
  });
  return {
    rolls: [lowered(roll, points)],
    flavor: misses ? flavor.replace(/<p class="m20-crit">.*?<\/p>/, "") : flavor,
    ...(at(message, "content") === String(roll.total) && { content: String(total) }),
    ...Object.fromEntries(formulas),
    ...(misses && { "flags.modern20.hit.hit": false, "flags.modern20.threat": false }),
  };
}

/** What hinders the attack on a message that is about to be posted, and the fields that put it into the roll. */
export function hinderAttack(host: Host, message: Message): { hindrance: Hindrance | undefined; fields: Fields } {
  const use = weaponUse(flagOf(message, "attack"));
  const hindrance = use ? host.hinder(use) : undefined;
  const [[roll], points] = [message.rolls, penaltyIn(hindrance)];
  return { hindrance, fields: roll && points ? penaltyFields(message, roll, points) : {} };
}
