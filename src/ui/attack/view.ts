// The view model of the Attack dialog.
import { t, words } from "../../foundry/text.js";
import { isRound, type Order, type ValueKey, weaponsOf } from "../../play/actions/own-attack/order.js";
import { bloodPenalty, hindranceFor, weaponFor } from "../../play/actions/own-attack/plan.js";
import { KINDS } from "../../play/actions/own-attack/settings.js";
import { cautions } from "../../play/actions/own-attack/standing.js";
import { keysOf, knownValue, lacks } from "../../play/actions/own-attack/values.js";
import { warningFor } from "../../play/actors/hands.js";
import { currentCharts } from "../../play/world/charts.js";
import { penaltyLines } from "../../rules/hands/words.js";
import { MOST_SHOTS } from "../../rules/hits/attack.js";
import { nameOf } from "../../rules/lines.js";
import { unlessRefused } from "../../rules/refusal.js";
import { actorProfile } from "../../systems/profile.js";
import { labelled, type Listed, optionsOf, type OptionView } from "./options-view.js";
import { shotView } from "./shot-view.js";
import { targetChoices } from "./targets.js";

interface ValueView {
  key: string;
  label: string;
  value: string;
  /** Whether what is typed will be kept in a profile. */
  asked: boolean;
}

function valueView(order: Order, key: Exclude<ValueKey, "chart">): ValueView {
  const hasProfile = key === "rep" || key === "level" || order.item !== null;
  const units = (order.token?.parent ?? game.scenes.viewed)?.grid.units;
  return {
    key,
    label: key === "range" && units ? t("attack.rangeIn", { units }) : t(`attack.value.${key}`),
    value: order.typed[key] ?? String(unlessRefused(() => knownValue(order, key)) ?? ""),
    asked: hasProfile && lacks(order, key),
  };
}

function skillView({ actor, skill }: Order): object {
  const names = actorProfile(actor).skills.map(({ name }) => name);
  const own = names.find((name) => name.toLowerCase() === skill.toLowerCase());
  const list = [...names.map((name): Listed => [name, name]), ["", t("attack.otherSkill")] as const];
  return { options: names.length ? optionsOf(list, own ?? "") : null, isNew: own === undefined, name: skill };
}

function weaponsView({ actor, item, fixed }: Order): OptionView[] {
  const items = [...new Set([...weaponsOf(actor), ...(item ? [item] : [])])];
  const list = items.map(({ uuid, name }): Listed => [uuid, name]);
  return optionsOf([...list, ["", fixed.name ?? t("attack.noWeapon")]], item?.uuid ?? "");
}

export const mannersFor = (rollUnder: boolean): Listed[] =>
  labelled([...(rollUnder ? ["quick", "aimed"] : ["shot"]), "melee"], "attack.manners");

export const mannerOf = ({ kind, missile, aimed }: Order): string =>
  !missile ? "melee" : kind !== "rollUnder" ? "shot" : aimed ? "aimed" : "quick";

function chartsView(order: Order): OptionView[] {
  const charts = currentCharts().critical.map((chart): Listed => [chart.id, words(nameOf("chart", chart))]);
  const plain = t("attack.noChart", { chart: nameOf("chart", { id: order.missile ? "bullet" : "crushing" }) });
  return optionsOf([["", plain], ...charts], weaponFor(order).chart ?? "");
}

function warnings(order: Order): string[] {
  const points = order.kind === "rep" ? 0 : bloodPenalty(order);
  const hindrance = hindranceFor(order);
  return [
    ...(points ? [t("attack.bloodInEyes", { points })] : []),
    ...penaltyLines(hindrance).map(words),
    ...(hindrance?.unready ? [warningFor(hindrance.unready, weaponFor(order).name)] : []),
    ...cautions(order),
  ];
}

interface OrderView {
  weapons: OptionView[];
  manners: OptionView[];
  skill: object | null;
  values: ValueView[];
  warnings: string[];
}

/** What both dialogs show of one figure's order. */
export function orderView(order: Order): OrderView {
  const keys = keysOf(order);
  // The card reads Rep from the profile, so a known one cannot be changed for one attack.
  const shown = keys.filter((key) => key !== "rep" || lacks(order, key));
  return {
    weapons: weaponsView(order),
    manners: optionsOf(mannersFor(order.kind === "rollUnder"), mannerOf(order)),
    skill: keys.includes("level") ? skillView(order) : null,
    values: shown.flatMap((key) => (key === "chart" ? [] : valueView(order, key))),
    warnings: warnings(order),
  };
}

export function attackView(order: Order): object {
  const { item, kind, missile, made, shots } = order;
  const view = orderView(order);
  const targets = targetChoices(order);
  // A d20 that was rolled elsewhere cannot be a Rep attack.
  const kinds = KINDS.filter((each) => !made || each !== "rep");
  const full = made !== null || isRound(order) || shots.length >= MOST_SHOTS;
  return {
    kinds: optionsOf(labelled(kinds, "attack.kinds"), kind),
    ...view,
    hasItem: item !== null,
    asking: view.values.some(({ asked }) => asked),
    charts: keysOf(order).includes("chart") ? chartsView(order) : null,
    extraDamage: kind === "rollHigh" ? { value: order.extraDamage } : null,
    damageOnly: kind === "rep" && game.user.isGM ? { chosen: order.damageOnly } : null,
    shots: shots.map((shot, index) => shotView(order, shot, index, targets)),
    addLabel: full ? null : t(missile ? "attack.addShot" : "attack.addBlow"),
    hotbar: item !== null && !made,
    submit: t(made ? "attack.resolve" : "attack.roll"),
  };
}
