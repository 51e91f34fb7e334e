// One shot's part of the Attack dialog.
import { t, words } from "../../foundry/text.js";
import { isRound, type Order, type ShotOrder } from "../../play/actions/own-attack/order.js";
import { outlookOf } from "../../play/actions/own-attack/outlook.js";
import { distanceTo, measuredBand } from "../../play/actions/own-attack/plan.js";
import { keysOf } from "../../play/actions/own-attack/values.js";
import type { Party } from "../../rules/hits/outcome.js";
import { BANDS } from "../../rules/margin/roll-under.js";
import { Refusal, unlessRefused } from "../../rules/refusal.js";
import { SHOOTING_CIRCUMSTANCES } from "../../rules/rep/attack.js";
import { ARMS, armsOf } from "../../rules/rep/traits.js";
import { actorProfile } from "../../systems/profile.js";
import { labelled, type Listed, optionsOf, type OptionView } from "./options-view.js";

function bandsView(order: Order, shot: ShotOrder): OptionView[] {
  const bands = labelled(BANDS, "attack.bands");
  if (distanceTo(order, shot.target) === null) return optionsOf(bands, shot.band ?? "short");
  const band = unlessRefused(() => measuredBand(order, shot));
  const measured = band ? t("attack.measuredAs", { band: t(`attack.bands.${band}`) }) : t("attack.measured");
  return optionsOf([["", measured], ...bands], shot.band ?? "");
}

function armsView(party: Party, actor: Actor.Implementation | null | undefined, shot: ShotOrder): object {
  const declared = ARMS.find((arms) => shot.circumstances.includes(`${party}.${arms}`));
  const arms = declared ?? armsOf(actor ? actorProfile(actor).traits : []);
  return { party, label: t(`attack.arms.${party}`), options: optionsOf(labelled(ARMS, "names.trait"), arms) };
}

export function shotView(order: Order, shot: ShotOrder, index: number, targets: Listed[]): object {
  const { kind, missile, damageOnly } = order;
  const number = index + 1;
  const natural = order.made?.[index]?.natural;
  const title = isRound(order) ? "round" : missile ? "shot" : "blow";
  const outlook = outlookOf(order, shot, index);
  const boxes = kind !== "rep" || damageOnly ? [] : missile ? SHOOTING_CIRCUMSTANCES : (["prone"] as const);
  const modifier = { value: shot.modifier, label: t(isRound(order) ? "attack.meleeDice" : "attack.modifier") };
  return {
    index,
    title: natural ? t("attack.rolledShot", { natural }) : t(`attack.${title}`, { number }),
    removeLabel: order.shots.length > 1 ? t("attack.remove", { number }) : null,
    targets: optionsOf([["", t("attack.noTarget")], ...targets], shot.target?.uuid ?? ""),
    bands: keysOf(order).includes("range") ? bandsView(order, shot) : null,
    modifier: kind === "rep" && damageOnly ? null : modifier,
    extraDice: kind === "rep" ? null : { value: shot.extraDice },
    arms: isRound(order) ? [armsView("attacker", order.actor, shot), armsView("target", shot.target?.actor, shot)] : [],
    boxes: boxes.map((id) => ({ id, label: t(`attack.circumstance.${id}`), chosen: shot.circumstances.includes(id) })),
    ...(outlook instanceof Refusal
      ? { problem: outlook.message }
      : { needs: words(outlook.needs), because: outlook.because && words(outlook.because) }),
  };
}
