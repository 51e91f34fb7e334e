// Maimed hands and a blind eye in pf2e's own attack rolls. It has no hook before one, so each weapon has a rule element.
import * as v from "valibot";
import { readRecord, UNREADABLE } from "../../../foundry/records.js";
import { getSetting } from "../../../foundry/settings.js";
import { t } from "../../../foundry/text.js";
import { bodyHindrance } from "../../../rules/hands/grip.js";
import { type Hindrance, hindranceSchema } from "../../../rules/hands/hindrance.js";
import type { Harm } from "../../../rules/wounds/harm.js";
import { at, numberAt } from "../../data.js";
import { gripFor } from "../../grips.js";
import { actorProfile } from "../../profile.js";
import type { Fields, Host } from "../../types.js";
import { itemsOf, systemFlag, takeOff } from "../api.js";
import { carriedFor } from "../weapon.js";

const [HAND, EYE] = ["house-damage-hand", "house-damage-eye"];

export function hindranceRules(actor: Actor.Implementation, harms: readonly Harm[]): Fields[] {
  if (!harms.length || !getSetting("handsAndEyes")) return [];
  const stance = { leading: actorProfile(actor).leadingHand, missile: true, systemRolls: true };
  const hands = itemsOf(actor, "weapon", "melee", "shield").flatMap((item) => {
    const { hand } = bodyHindrance(harms, { ...stance, grip: gripFor({ item }) });
    return hand ? takeOff(HAND, `${item.id}-attack`, hand.points, { label: t(`pf2e.hand.${hand.side}`) }) : [];
  });
  const { eye = 0 } = bodyHindrance(harms, { ...stance, grip: "none" });
  return [...hands, ...takeOff(EYE, "ranged-attack-roll", eye, { label: t("pf2e.eye") })];
}

/** What has hindered a Strike. The card names only the penalties that are in its roll, which the roller can switch off. */
export function hindranceIn(
  host: Host,
  message: ChatMessage.Implementation,
  item: Item.Implementation,
): Hindrance | undefined {
  const { actor } = item;
  const { hand, unready } =
    (actor && host.hinder({ actor, item, missile: !!at(item, "isRanged"), carried: carriedFor(item) })) ?? {};
  const modifiers: unknown[] = [systemFlag(message, "modifiers")].flat();
  const pointsOf = (slug: string): number =>
    0 -
    (numberAt(
      modifiers.find((modifier) => at(modifier, "slug") === slug && at(modifier, "enabled")),
      "modifier",
    ) ?? 0);
  const hindrance = {
    ...(hand && pointsOf(HAND) > 0 && { hand: { side: hand.side, points: pointsOf(HAND) } }),
    ...(pointsOf(EYE) > 0 && { eye: pointsOf(EYE) }),
    ...(unready && { unready }),
  };
  return Object.keys(hindrance).length ? hindrance : undefined;
}

const reportedSchema = v.object({ attack: v.object({ hindrance: v.optional(hindranceSchema) }) });

/** What hindered a Strike that has been reported. Its reroll goes by that, since the first hit may have left the weapon stuck. */
export function hindranceOn(message: ChatMessage.Implementation): Hindrance | undefined {
  const request = readRecord(message, "request", reportedSchema);
  return request && request !== UNREADABLE ? request.attack.hindrance : undefined;
}
