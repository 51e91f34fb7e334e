// The odds window's form.
import { findActor } from "../../foundry/documents.js";
import { t, words } from "../../foundry/text.js";
import { weaponsOf } from "../../play/actions/own-attack/order.js";
import { KINDS } from "../../play/actions/own-attack/settings.js";
import { currentCharts } from "../../play/world/charts.js";
import { currentOptions } from "../../play/world/settings.js";
import { formatFormula, MAX_DICE } from "../../rules/dice.js";
import { nameOf } from "../../rules/lines.js";
import type { RepFacts } from "../../rules/odds/duel.js";
import { LETHALITIES } from "../../rules/options.js";
import { activeSystem } from "../../systems/registry.js";
import { boxField, type Field, formulaField, type Group, selectField, wholeNumber } from "../form.js";
import { withWeapon } from "./from-tokens.js";
import { bodyIn, chartIn, isLeft, lethalityOf, type OddsInput, type Source, takesRep } from "./input.js";

type Entry = Field<OddsInput>;
type KeysOf<Value> = { [Key in keyof OddsInput]-?: OddsInput[Key] extends Value ? Key : never }[keyof OddsInput];
type Limits = [least: number, most: number];

const BONUS: Limits = [-100, 100];
const POINTS: Limits = [0, 100_000];

const label = (name: string): [string, string] => [name, t(`odds.field.${name}`)];

/** A whole number. With a placeholder it may be left empty, which is null. */
function whole(
  [name, text]: [string, string],
  value: number | null,
  limits: Limits,
  write: (value: number | null) => OddsInput,
  placeholder = "",
): Entry {
  const read = (entry: string): number | null =>
    placeholder && !entry ? null : wholeNumber(entry.replace("−", "-"), text, ...limits);
  // A numeric keypad on a tablet has no minus sign.
  const type = limits[0] < 0 ? "text" : "number";
  return { name, label: text, type, value: String(value ?? ""), placeholder, write: (entry) => write(read(entry)) };
}

const number = (input: OddsInput, key: KeysOf<number>, limits: Limits): Entry =>
  whole(label(key), input[key], limits, (value) => ({ ...input, [key]: value }));

const box = (input: OddsInput, key: Exclude<KeysOf<boolean>, "leftToSystem">): Entry =>
  boxField(label(key), input[key], (value) => ({ ...input, [key]: value }));

function repField(input: OddsInput, key: KeysOf<RepFacts>): Entry {
  const { rep, traits, lost, size } = input[key];
  const field = whole(label(key), rep, [1, 20], (value) => ({ ...input, [key]: { ...input[key], rep: value } }));
  return { ...field, hint: traits.length || lost || size ? t("odds.repCarried") : "" };
}

function weaponList(input: OddsInput): Entry[] {
  const actor = findActor(input.attacker?.actor ?? null);
  const items = actor ? weaponsOf(actor) : [];
  if (!actor || !items.length) return [];
  const choices = items.map((item) => [item.uuid, item.name] as const);
  const pick = (uuid: string | null): OddsInput =>
    withWeapon(input, actor, items.find((item) => item.uuid === uuid) ?? null);
  return [selectField(label("item"), input.weapon.item, choices, pick)];
}

function rollFields(input: OddsInput): Entry[] {
  if (input.kind === "rep") return [repField(input, "attackerRep")];
  if (input.kind === "rollUnder") {
    return [number(input, "needed", [0, 200]), number(input, "dice", [-1, MAX_DICE]), number(input, "luck", [0, 100])];
  }
  const damage = formulaField(label("damage"), formatFormula(input.damage), (damage) => ({ ...input, damage }));
  return [number(input, "bonus", BONUS), damage];
}

/** Tries a lethality without changing the world's. */
function lethalityField(input: OddsInput): Entry {
  const inForce = currentOptions().lethality;
  const choices = LETHALITIES.map((id) => [id, t(`settings.lethality.${id}`)] as const);
  return selectField(label("lethality"), lethalityOf(input), choices, (id) => ({
    ...input,
    lethality: id === inForce ? null : id,
  }));
}

function attackFields(input: OddsInput): Entry[] {
  const charts = currentCharts();
  const { weapon } = input;
  const kinds = KINDS.map((kind) => [kind, t(`attack.kinds.${kind}`)] as const);
  const names = charts.critical.map((chart) => [chart.id, words(nameOf("chart", chart))] as const);
  // Picking another chart also resets the weapon's flags to that chart's defaults.
  const none = input.kind === "rollHigh" ? [["", t("odds.noneChosen")] as const] : [];
  const changeChart = (chart: string): OddsInput => {
    if (!chart) return { ...input, leftToSystem: true };
    const missile = charts.critical.some(({ id, firearm }) => id === chart && firearm);
    return { ...input, leftToSystem: false, weapon: { ...weapon, chart, missile, canSever: chart === "slashing" } };
  };
  const left = isLeft(input);
  const chart = selectField(label("chart"), left ? "" : chartIn(charts, input).id, [...names, ...none], changeChart);
  const chartFields = left ? [{ ...chart, hint: t("odds.leftHint") }] : [chart, lethalityField(input)];
  return [
    ...weaponList(input),
    selectField(label("kind"), input.kind, kinds, (kind) => ({ ...input, kind })),
    ...rollFields(input),
    ...(takesRep(input) ? [] : chartFields),
  ];
}

function weaponFields(input: OddsInput): Entry[] {
  const { weapon } = input;
  const flag = (key: "missile" | "canSever" | "natural"): Entry =>
    boxField(label(key), weapon[key], (value) => ({ ...input, weapon: { ...weapon, [key]: value } }));
  if (takesRep(input)) return [flag("missile")];

  const multipliers = [...new Set([2, 3, 4, input.critical])].filter((times) => typeof times === "number");
  const criticals: [OddsInput["critical"], string][] = [
    ["dice", t("odds.critical.dice")],
    ...multipliers.map((times): [number, string] => [times, t("odds.critical.times", { times })]),
    ["none", t("odds.critical.none")],
  ];
  const system = [
    number(input, "threat", [2, 20]),
    selectField(label("critical"), input.critical, criticals, (critical) => ({ ...input, critical })),
  ];
  const pierce = (value: number | null): OddsInput => ({
    ...input,
    weapon: { ...weapon, penetration: value ?? "nil" },
  });
  const penetration = weapon.penetration === "nil" ? null : weapon.penetration;
  return [
    ...(input.kind === "rollHigh" && !activeSystem().degrees ? system : []),
    whole(label("penetration"), penetration, [0, 100], pierce, t("odds.nil")),
    ...(["missile", "canSever", "natural"] as const).map(flag),
  ];
}

function targetFields(input: OddsInput): Entry[] {
  const { kind, targetRep } = input;
  const ac = kind === "rollHigh" ? [number(input, "ac", [-100, 200])] : [];
  const mark = (figure: boolean): OddsInput => ({ ...input, targetRep: { ...targetRep, figure } });
  const figure = kind === "rep" ? [] : [boxField(label("repFigure"), targetRep.figure, mark)];
  if (takesRep(input)) return [...ac, repField(input, "targetRep"), ...figure];

  // An unhurt target stays unhurt when its hit points are retyped.
  const setHp = (hp: number | null): OddsInput => ({
    ...input,
    hp: hp ?? 1,
    maxHp: input.hp >= input.maxHp ? (hp ?? 1) : input.maxHp,
  });
  const hp = whole(label("hp"), input.hp, [1, POINTS[1]], setHp);
  return [...ac, hp, number(input, "fort", BONUS), number(input, "reflex", BONUS), box(input, "npc"), ...figure];
}

function armorFields(input: OddsInput): Entry[] {
  const charts = currentCharts();
  const body = bodyIn(charts, input);
  const bodies = charts.bodies.map((plan) => [plan.id, words(nameOf("body", plan))] as const);
  const zones = body.zones.map((zone) => {
    const others = Object.fromEntries(Object.entries(input.armor).filter(([id]) => id !== zone.id));
    const write = (value: number | null): OddsInput => ({
      ...input,
      armor: value === null ? others : { ...others, [zone.id]: value },
    });
    const name: [string, string] = [`armor-${zone.id}`, words(nameOf("zone", zone))];
    return whole(name, input.armor[zone.id] ?? null, [0, 1000], write, t("odds.bare"));
  });
  return [selectField(label("body"), body.id, bodies, (id) => ({ ...input, body: id })), ...zones];
}

const healthFields = (input: OddsInput): Entry[] => [
  number(input, "maxHp", [1, POINTS[1]]),
  number(input, "tempHp", POINTS),
  whole(label("deadAt"), input.deadAt, [-POINTS[1], 0], (deadAt) => ({ ...input, deadAt }), t("odds.stopsAtZero")),
  number(input, "percent", [0, 1000]),
  number(input, "reduction", POINTS),
  box(input, "immuneToCriticals"),
  box(input, "bloodless"),
];

function sourceHint(source: Source | null): string {
  if (!source) return "";
  const unknown = source.unknown.map((name) => label(name)[1]);
  return t(unknown.length ? "odds.takenPartly" : "odds.taken", { name: source.name, unknown });
}

export function oddsGroups(input: OddsInput): Group<OddsInput>[] {
  const group = (
    id: "attack" | "weapon" | "target" | "armor" | "health",
    fields: Entry[],
    hint = "",
  ): Group<OddsInput> => {
    const folded = id !== "attack" && id !== "target" && !takesRep(input);
    return { id, title: t(`odds.group.${id}`), layout: "rows", folded, hint, fields };
  };
  const sides = [
    group("attack", attackFields(input), sourceHint(input.attacker)),
    group("weapon", weaponFields(input)),
    group("target", targetFields(input), sourceHint(input.target)),
  ];
  if (takesRep(input)) return sides;
  return [...sides, group("armor", armorFields(input), t("odds.armorHint")), group("health", healthFields(input))];
}
