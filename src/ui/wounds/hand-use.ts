// What the wound sheet says of a patient's grip: what each hand can do, and the weapons that are not at hand.
import { rawFlag } from "../../foundry/records.js";
import { t } from "../../foundry/text.js";
import { pickUp } from "../../play/actions/hands.js";
import { isDropped, stuckWeaponsOf } from "../../play/actors/hands.js";
import { lacksShieldHand } from "../../play/actors/held-items.js";
import { labelFor, publicRef } from "../../play/actors/names.js";
import { currentOptions } from "../../play/world/settings.js";
import type { Side } from "../../rules/charts/types.js";
import { BLIND_EYE, type Hand, handOf, otherSide } from "../../rules/hands/grip.js";
import { Refusal } from "../../rules/refusal.js";
import { lostEyes } from "../../rules/wounds/body.js";
import { actorProfile } from "../../systems/profile.js";
import { type LineView, viewMark } from "../line-view.js";
import type { PatientContext } from "./patient-context.js";

const lineOf = (text: string, supplied = false): LineView => ({
  text,
  mark: viewMark(supplied ? "supplied" : undefined),
  gmOnly: false,
});

function abilityOf({ holds, points }: Hand): LineView {
  if (!holds) return lineOf(t("hands.sheet.nothing"), true);
  return points ? lineOf(t("hands.sheet.penalty", { points }), true) : lineOf(t("hands.sheet.full"));
}

/** For `templates/hands.hbs`, and the lines that it shows. */
export function handUseView({ actor, patient, reader }: PatientContext): { view: object; lines: LineView[] } {
  if (!currentOptions().handsAndEyes) return { view: {}, lines: [] };
  const { leadingHand } = actorProfile(actor);
  const use = (side: Side): { leads: boolean; hindered: boolean; why: string; line: LineView } => {
    const hand = handOf(patient.harms, side);
    const why = hand.count ? t("hands.sheet.count", { count: hand.count }) : "";
    return { leads: side === leadingHand, hindered: hand.points > 0, why, line: abilityOf(hand) };
  };
  const [left, right, next] = [use("left"), use("right"), otherSide(leadingHand)];
  const eye = lostEyes(patient.harms).length === 1 ? [lineOf(t("hands.sheet.eye", { points: BLIND_EYE }), true)] : [];
  const change = reader.owner && { side: next, hint: t(`hands.sheet.changeTo.${next}`) };
  return { view: { left, right, eye, change }, lines: [left.line, right.line, ...eye] };
}

interface LostWeaponView {
  text: string;
  button: { action: "pickUp" | "pullOut"; id: string; label: string; name: string } | null;
}

function lostWeapon(text: string, action: "pickUp" | "pullOut", id: string, weapon: string): LostWeaponView {
  return { text, button: { action, id, label: t(`hands.${action}`), name: t(`hands.${action}Item`, { weapon }) } };
}

/** An owner's list of the weapons that are on the ground or in a wound. */
export function lostWeaponsView({ actor, reader }: PatientContext): LostWeaponView[] {
  if (!reader.owner) return [];
  const dropped = actor.items.filter(isDropped).map((item) => {
    const weapon = item.name;
    if (rawFlag(item, "dropped") === "noHand" && lacksShieldHand(actor))
      return { text: t("hands.sheet.shield", { weapon }), button: null };
    return lostWeapon(t("hands.is.dropped", { weapon }), "pickUp", item.id ?? "", weapon);
  });
  const stuck = stuckWeaponsOf(actor).map(({ victim, wound, stuck: { weapon } }) =>
    lostWeapon(t("hands.is.stuckIn", { weapon, victim: labelFor(publicRef(victim)) }), "pullOut", wound, weapon),
  );
  return [...dropped, ...stuck];
}

export async function pickUpById(actor: Actor.Implementation, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) throw new Refusal("card.notOffered");
  await pickUp(item);
}
