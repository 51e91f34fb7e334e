// Whether a roll-high hit is a critical: by its dice, by the state of its target, or by the GM's word.
import type { RollHighShot } from "../hits/attack.js";
import type { Target } from "../combatant.js";
import type { HitResolver } from "../hits/resolver.js";
import type { Phrase } from "../lines.js";
import { criticalChart, usesChartDie } from "./locate.js";

export interface Threat {
  /** Why it takes a critical chart, unless armour holds; null if it takes none. */
  reason: Phrase | null;
  beatsArmor: boolean;
  /** Whether the location comes from the chart's own table. */
  byChart: boolean;
  /** Whether the game system's own rules make it a critical. */
  system: boolean;
  /** Whether the game system will offer a critical that this is not. */
  denied: boolean;
}

/** Judges a hit against this AC, and says on the card what has decided it. */
export function judgeThreat(
  resolver: HitResolver,
  shot: RollHighShot,
  target: Target,
  total: number,
  ac: number,
): Threat {
  const { options, weapon } = resolver.card;
  const { answers, draws } = resolver.hit;
  const ruled = answers.critical?.critical;
  const twenty = shot.natural === 20;
  const rolled = shot.critical || (shot.confirmation !== null && shot.confirmation >= ac);
  const system = ruled ?? ((rolled || !!target.helpless) && target.onCritical !== "ordinary");
  // No game system stands behind an attack of our own, so the chart is the only critical that the GM can give it.
  const charted = (options.criticalCharts && weapon.chart !== null) || (ruled && shot.own);
  const chart = charted ? criticalChart(resolver) : null;
  const threat = !!chart && (chart.firearm ? twenty || total >= options.firearmTotal : rolled);
  const helpless = !!chart && !!target.helpless;
  const immune = target.immuneToCriticals && !ruled;

  if (shot.confirmRoll && !chart?.firearm)
    resolver.addLine({ key: `confirmation.${rolled ? "made" : "failed"}`, data: shot.confirmRoll });
  if (ruled === undefined) {
    if (target.onCritical && (rolled || target.helpless)) resolver.addLine({ key: `card.immune.${target.onCritical}` });
    else if ((threat || helpless) && immune) resolver.addLine({ key: "outcome.immuneToCriticals" });
    else if (target.helpless && !rolled) resolver.addLine({ key: "card.helpless" });
  }

  const declared = !!chart && (ruled ?? helpless);
  const critical = !immune && ruled !== false && (threat || declared);
  // A ruling leaves the hit where it struck.
  const located = threat ? !immune : ruled === false ? !!draws.location : critical && !draws.numbers["location.digit"];
  const byDice = twenty ? "twenty" : chart?.firearm ? "total" : "system";
  const key = declared ? `card.working.critical.${ruled ? "gm" : "helpless"}` : `working.critical.${byDice}`;
  return {
    reason: critical ? { key, data: { total: options.firearmTotal } } : null,
    beatsArmor: declared || (twenty && (!!chart?.firearm || options.twentyBeatsArmor)),
    // Criticals come from the few highest faces, so their last digit would always name the same few zones.
    byChart: located && usesChartDie(resolver, threat && (!chart.firearm || twenty)),
    system,
    denied: rolled && !system,
  };
}
