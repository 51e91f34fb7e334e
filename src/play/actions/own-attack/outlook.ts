// The number needed and the chance, as the attacker may know them before rolling.
import { refOf } from "../../../foundry/documents.js";
import { successChance } from "../../../rules/degrees/degree.js";
import { formatFormula } from "../../../rules/dice.js";
import type { RepShot } from "../../../rules/hits/attack.js";
import { repMeleeChances, repShotChance, rollHighChance, rollUnderChance } from "../../../rules/hits/chances.js";
import { type Phrase, signed } from "../../../rules/lines.js";
import { Refusal } from "../../../rules/refusal.js";
import { meleeDice, shootingNeeds, sideOf } from "../../../rules/rep/attack.js";
import { hasFallen } from "../../../rules/rep/status.js";
import { activeSystem } from "../../../systems/registry.js";
import { attackerFacts, targetFacts } from "../../actors/snapshot.js";
import { currentOptions } from "../../world/settings.js";
import { REACH } from "./melee.js";
import type { Order, ShotOrder } from "./order.js";
import { planShot, type RollHighPlan, type RollUnderPlan, weaponFor } from "./plan.js";
import { currentRepChart } from "./rep-figures.js";
import { numberOf } from "./values.js";

const chanceToHit = (bonus: number, defense: number): number =>
  (activeSystem().degrees ? successChance : rollHighChance)(bonus, defense);

/** `needs` is the short answer and `because` its arithmetic. */
export interface Outlook {
  needs: Phrase;
  because: Phrase | null;
}

const say = (key: string, data: Phrase["data"] = {}): Phrase => ({ key: `attack.outlook.${key}`, data });
const percent = (chance: number): number => Math.round(chance * 100);
const FACTORS: Record<number, string> = { 0.5: "½", 0.25: "¼" };

function rollUnder(order: Order, { needed, dice, working }: RollUnderPlan): Outlook {
  const missFrom = order.missile ? currentOptions().shotsMissFrom : 20;
  const chance = percent(rollUnderChance(needed, missFrom));
  const key = needed < 1 ? "onlyOne" : needed >= missFrom ? "underCapped" : "under";
  const because =
    working &&
    say("underWorking", {
      skill: order.skill || { key: "attack.skill" },
      level: working.level,
      factor: FACTORS[working.factor] ?? working.factor,
      modifier: working.modifier ? ` ${signed(working.modifier)}` : "",
      dice,
    });
  return { needs: say(key, { needed, chance, missFrom }), because };
}

function rollHigh({ target }: ShotOrder, { bonus, defense, damage }: RollHighPlan, totalled: boolean): Outlook {
  const data = { bonus: signed(bonus), damage: formatFormula(damage) };
  // Only its owners may know a target's Defense.
  const known = defense !== null && (target?.actor?.isOwner ?? true);
  if (totalled) {
    return { needs: known ? say("against", { ...data, defense }) : say("againstUnknown", data), because: null };
  }
  if (!known) {
    const against = (sample: number): number => percent(chanceToHit(bonus, sample));
    const because = say("samples", { low: against(10), middle: against(15), high: against(20) });
    return { needs: say("highUnknown", data), because };
  }
  const chance = chanceToHit(bonus, defense);
  const needs = say("high", { needed: 21 - Math.round(chance * 20), chance: percent(chance) });
  return { needs, because: say("highWorking", { ...data, defense }) };
}

function rep(order: Order, shot: RepShot): Outlook {
  if (shot.damageOnly || !shot.target) return { needs: say("damageOnly"), because: null };
  const own = numberOf(order, "rep");
  const from = refOf(order.token ?? order.actor);
  const target = targetFacts(shot.target, from, { reach: REACH, damageType: "", missile: order.missile });
  if (order.missile) {
    const { total } = shootingNeeds(shot, target.rep.prone);
    const bonus = own + shot.modifier;
    const chance = percent(repShotChance(bonus, total));
    const needs = say(chance === 0 ? "never" : chance === 100 ? "always" : "d6", { needed: total - bonus, chance });
    const modifier = shot.modifier ? ` ${signed(shot.modifier)}` : "";
    return { needs, because: say("repWorking", { rep: own, modifier, total }) };
  }

  if (hasFallen(target.rep.status)) return { needs: say("damageOnly"), because: null };
  const chart = currentRepChart();
  if (target.rep.rep === null) return { needs: say("unknownRep"), because: null };
  const attacker = attackerFacts(from, weaponFor(order));
  const ours = sideOf("attacker", attacker, shot.circumstances);
  const theirs = sideOf("target", target, shot.circumstances);
  const { dice } = meleeDice(chart, own - attacker.rep.lost + shot.modifier, ours, theirs);
  const opposed = meleeDice(chart, target.rep.rep - target.rep.lost, theirs, ours).dice;
  const { win, tie, lose } = repMeleeChances(dice, opposed);
  return {
    needs: say("melee", { win: percent(win), tie: percent(tie), lose: percent(lose) }),
    because: say("meleeWorking", { dice, opposed }),
  };
}

/** The number that a shot needs, or why it cannot be made. */
export function outlookOf(order: Order, shot: ShotOrder, index: number): Outlook | Refusal {
  try {
    const plan = planShot(order, shot, index);
    if (plan.kind === "rep") return rep(order, plan);
    if (plan.kind === "rollUnder") return rollUnder(order, plan);
    return rollHigh(shot, plan, order.made?.[index]?.total != null);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
