// What a change does to a hit's record.
import { Refusal } from "../refusal.js";
import { changesChart, typeChoices, withType } from "../weapon/damage-types.js";
import { masteryOnOffer } from "../weapon/mastery.js";
import { type Change, isReaction } from "./amendment.js";
import type { Target } from "../combatant.js";
import type { Answers, Hit } from "./card.js";
import { addExtra, clearExtra } from "./extra-damage.js";
import type { Outcome } from "./outcome.js";

function without<T>(record: Record<string, T>, prefix: string): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => !key.startsWith(prefix)));
}

/** Clears the location or the d100 row, with the dice and saves that belong to it. */
function forget(hit: Hit, what: "location" | "row"): void {
  hit.draws.numbers = without(hit.draws.numbers, `${what}.`);
  hit.answers.checks = without(hit.answers.checks, `${what}.`);
  hit.draws[what] = undefined;
  hit.answers[what] = undefined;
  hit.answers.choices = without(hit.answers.choices, "death");
  if (what === "location") hit.answers.zone = hit.answers.reroll = undefined;
}

/** Changes a hit's target, or its target's body plan. The attack's dice stay. */
export function retarget(hit: Hit, target: Target): void {
  if (hit.target && hit.target.body.id !== target.body.id) {
    const { location, reroll } = hit.answers;
    const dice = Object.entries(hit.draws.numbers).filter(
      ([key]) => key === "location.d20" || key === "location.digit",
    );
    forget(hit, "location");
    Object.assign(hit.answers, { location, reroll });
    Object.assign(hit.draws.numbers, Object.fromEntries(dice));
  }
  if (hit.target?.actor !== target.actor) {
    const { checks, values } = hit.answers;
    const kept: Answers["checks"] = checks.luck ? { luck: checks.luck } : {};
    Object.assign(hit.answers, {
      checks: kept,
      choices: {},
      values: without(without(values, "ac"), "rep"),
      halved: undefined,
      critical: undefined,
    });
    hit.draws.numbers = Object.fromEntries(Object.entries(hit.draws.numbers).filter(([key]) => !key.includes(".pick")));
  }
  // The card keeps only the Rep modifiers that could count against the old target.
  hit.draws.rep = undefined;
  hit.target = target;
  hit.shot.target = { actor: target.actor, token: target.token };
}

/** Changes a damage type. If that brings another chart, the d20 and the d100 that were rolled are read on it. */
function retype(hit: Hit, choice: string, type: string): void {
  const shot = withType(hit.shot, choice, type);
  if (changesChart(hit.shot, shot)) {
    const { draws, answers } = hit;
    const { zone, reroll } = answers;
    const dice = Object.entries(draws.numbers).filter(([key]) => /^(location\.(d20|digit)|row\.d100)$/.test(key));
    forget(hit, "location");
    forget(hit, "row");
    Object.assign(answers, { zone, reroll, checks: without(answers.checks, "chart.") });
    Object.assign(draws, {
      chart: undefined,
      numbers: { ...without(draws.numbers, "chart."), ...Object.fromEntries(dice) },
    });
  }
  hit.shot = shot;
}

/** Whether a hit already is as a change would make it, as after a second click on the same button. */
export function changesNothing({ answers, shot }: Hit, change: Change): boolean {
  if (change.kind === "critical") return change.critical === answers.critical?.critical;
  if (change.kind === "resist") return change.resisted === !!answers.checks[change.key]?.resisted;
  if (change.kind === "mastery") return change.used === !!answers.mastery;
  if (change.kind === "damageType")
    return typeChoices(shot).some(({ id, type }) => id === change.choice && type === change.type);
  if (change.kind === "undo") return change.undone === !!answers.undone;
  if (change.kind === "halve") return change.halved === !!answers.halved;
  return change.kind === "clearExtra" && !answers.extra?.length;
}

/**
 * Records an amendment that needs no new snapshot of the target. `outcome` is the hit before the change, and
 * `byPlayer` says that `by` is no GM.
 */
export function amendHit(
  hit: Hit,
  amendment: Exclude<Change, { kind: "target" | "body" }>,
  outcome: Outcome,
  { by, byPlayer, doublesDice }: { by: string; byPlayer: boolean; doublesDice: boolean },
): void {
  const { answers } = hit;
  switch (amendment.kind) {
    case "choose": {
      const { key, option } = amendment;
      const offered = outcome.choices.find((choice) => choice.key === key)?.options.some(({ id }) => id === option);
      if (!offered) throw new Refusal("refused.notAsked");
      answers.choices[key] = { option, by };
      return;
    }
    case "value": {
      const { key, value } = amendment;
      const known = isReaction(key) || Object.hasOwn(answers.values, key);
      if (!known && !outcome.missing.some((missing) => missing.key === key)) throw new Refusal("refused.notAsked");
      answers.values[key] = { value, by };
      return;
    }
    case "halve":
      answers.halved = amendment.halved ? { by } : undefined;
      return;
    case "extra": {
      const { formula, type, name } = amendment;
      return addExtra(hit, { formula, type, doublesDice, ...(name && { name }), by });
    }
    case "clearExtra":
      return clearExtra(hit, { keepDice: byPlayer });
    case "damageType":
      return retype(hit, amendment.choice, amendment.type);
    case "mastery":
      if (!masteryOnOffer(hit, outcome)) throw new Refusal("refused.notAsked");
      answers.mastery = amendment.used ? { by } : undefined;
      return;
    case "critical":
      if (!outcome.zone) throw new Refusal("refused.notAsked");
      answers.critical = { critical: amendment.critical, by };
      return;
    case "resist": {
      const { key, resisted } = amendment;
      const answer = outcome.checks.find((check) => check.key === key && check.kind !== "luck")?.answer;
      if (!answer || (resisted ? answer.success : !answer.resisted)) throw new Refusal("refused.notAsked");
      answers.checks[key] = { ...answer, success: resisted, resisted: resisted || undefined };
      return;
    }
    case "overrule": {
      const check = outcome.checks.find(({ key }) => key === amendment.key);
      if (!check) throw new Refusal("refused.notAsked");
      answers.checks[check.key] = {
        total: check.answer?.total ?? null,
        success: amendment.success,
        overruled: true,
        by,
      };
      return;
    }
    case "location": {
      const { id } = amendment;
      // "head" is both a zone and a row. On a critical it means the row.
      const isZone =
        hit.target?.body.zones.some((zone) => zone.id === id) && !(outcome.result === "critical" && id === "head");
      if (id !== null && !isZone && outcome.result !== "critical") throw new Refusal("refused.noSuchLocation", { id });
      forget(hit, "location");
      if (id === null) answers.reroll = true;
      else answers[isZone ? "zone" : "location"] = id;
      return;
    }
    case "row":
      if (outcome.result !== "critical") throw new Refusal("refused.notAsked");
      forget(hit, "row");
      answers.row = amendment.id ?? undefined;
      return;
    case "undo":
      answers.undone = amendment.undone ? { by } : undefined;
  }
}
