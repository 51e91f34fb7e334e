// The odds window's form.
import { findActor } from "../../foundry/documents.js";
import { t, words } from "../../foundry/text.js";
import { weaponsOf } from "../../play/actions/own-attack/order.js";
import { KINDS } from "../../play/actions/own-attack/settings.js";
import { currentCharts } from "../../play/world/charts.js";
import { formatFormula, MAX_DICE } from "../../rules/dice.js";
import { nameOf } from "../../rules/lines.js";
import type { RepFacts } from "../../rules/odds/duel.js";
import { boxField, type Field, formulaField, type Group, selectField, wholeNumber } from "../form.js";
import { withWeapon } from "./from-tokens.js";
import { bodyIn, chartIn, type Question, type Source, takesRep } from "./question.js";

type Entry = Field<Question>;
type KeysOf<Value> = { [Key in keyof Question]: Question[Key] extends Value ? Key : never }[keyof Question];
type Limits = [least: number, most: number];

const BONUS: Limits = [-100, 100];
const POINTS: Limits = [0, 100_000];

const label = (name: string): [string, string] => [name, t(`odds.field.${name}`)];

/** A whole number. With a placeholder it may be left empty, which is null. */
function whole(
  [name, text]: [string, string],
  value: number | null,
  limits: Limits,
  write: (value: number | null) => Question,
  placeholder = "",
): Entry {
  const read = (entry: string): number | null =>
    placeholder && !entry ? null : wholeNumber(entry.replace("−", "-"), text, ...limits);
  // A numeric keypad on a tablet has no minus sign.
  const type = limits[0] < 0 ? "text" : "number";
  return { name, label: text, type, value: String(value ?? ""), placeholder, write: (entry) => write(read(entry)) };
}

const number = (asked: Question, key: KeysOf<number>, limits: Limits): Entry =>
  whole(label(key), asked[key], limits, (value) => ({ ...asked, [key]: value }));

const box = (asked: Question, key: KeysOf<boolean>): Entry =>
  boxField(label(key), asked[key], (value) => ({ ...asked, [key]: value }));

function repField(asked: Question, key: KeysOf<RepFacts>): Entry {
  const { rep, traits, lost, size } = asked[key];
  const field = whole(label(key), rep, [1, 20], (value) => ({ ...asked, [key]: { ...asked[key], rep: value } }));
  return { ...field, hint: traits.length || lost || size ? t("odds.repCarried") : "" };
}

function weaponList(asked: Question): Entry[] {
  const actor = findActor(asked.attacker?.actor ?? null);
  const items = actor ? weaponsOf(actor) : [];
  if (!actor || !items.length) return [];
  const choices = items.map((item) => [item.uuid, item.name] as const);
  const pick = (uuid: string | null): Question =>
    withWeapon(asked, actor, items.find((item) => item.uuid === uuid) ?? null);
  return [selectField(label("item"), asked.weapon.item, choices, pick)];
}

function rollFields(asked: Question): Entry[] {
  if (asked.kind === "rep") return [repField(asked, "attackerRep")];
  if (asked.kind === "rollUnder") {
    return [number(asked, "needed", [0, 200]), number(asked, "dice", [-1, MAX_DICE]), number(asked, "luck", [0, 100])];
  }
  const damage = formulaField(label("damage"), formatFormula(asked.damage), (damage) => ({ ...asked, damage }));
  return [number(asked, "bonus", BONUS), damage];
}

function attackFields(asked: Question): Entry[] {
  const charts = currentCharts();
  const { weapon } = asked;
  const kinds = KINDS.map((kind) => [kind, t(`attack.kinds.${kind}`)] as const);
  const names = charts.critical.map((chart) => [chart.id, words(nameOf("chart", chart))] as const);
  // A new chart is a new kind of weapon, with that kind's defaults.
  const changeChart = (chart: string): Question => {
    const missile = charts.critical.some(({ id, firearm }) => id === chart && firearm);
    return { ...asked, weapon: { ...weapon, chart, missile, canSever: chart === "slashing" } };
  };
  return [
    ...weaponList(asked),
    selectField(label("kind"), asked.kind, kinds, (kind) => ({ ...asked, kind })),
    ...rollFields(asked),
    ...(takesRep(asked) ? [] : [selectField(label("chart"), chartIn(charts, asked).id, names, changeChart)]),
  ];
}

function weaponFields(asked: Question): Entry[] {
  const { weapon } = asked;
  const flag = (key: "missile" | "canSever" | "natural"): Entry =>
    boxField(label(key), weapon[key], (value) => ({ ...asked, weapon: { ...weapon, [key]: value } }));
  if (takesRep(asked)) return [flag("missile")];

  const multipliers = [...new Set([2, 3, 4, asked.critical])].filter((times) => typeof times === "number");
  const criticals: [Question["critical"], string][] = [
    ["dice", t("odds.critical.dice")],
    ...multipliers.map((times): [number, string] => [times, t("odds.critical.times", { times })]),
    ["none", t("odds.critical.none")],
  ];
  const system = [
    number(asked, "threat", [2, 20]),
    selectField(label("critical"), asked.critical, criticals, (critical) => ({ ...asked, critical })),
  ];
  const pierce = (value: number | null): Question => ({ ...asked, weapon: { ...weapon, penetration: value ?? "nil" } });
  const penetration = weapon.penetration === "nil" ? null : weapon.penetration;
  return [
    ...(asked.kind === "rollHigh" ? system : []),
    whole(label("penetration"), penetration, [0, 100], pierce, t("odds.nil")),
    ...(["missile", "canSever", "natural"] as const).map(flag),
  ];
}

function targetFields(asked: Question): Entry[] {
  const { kind, targetRep } = asked;
  const ac = kind === "rollHigh" ? [number(asked, "ac", [-100, 200])] : [];
  const mark = (figure: boolean): Question => ({ ...asked, targetRep: { ...targetRep, figure } });
  const figure = kind === "rep" ? [] : [boxField(label("repFigure"), targetRep.figure, mark)];
  if (takesRep(asked)) return [...ac, repField(asked, "targetRep"), ...figure];

  // An unhurt target stays unhurt when its hit points are retyped.
  const setHp = (hp: number | null): Question => ({
    ...asked,
    hp: hp ?? 1,
    maxHp: asked.hp >= asked.maxHp ? (hp ?? 1) : asked.maxHp,
  });
  const hp = whole(label("hp"), asked.hp, [1, POINTS[1]], setHp);
  return [...ac, hp, number(asked, "fort", BONUS), number(asked, "reflex", BONUS), box(asked, "npc"), ...figure];
}

function armorFields(asked: Question): Entry[] {
  const charts = currentCharts();
  const body = bodyIn(charts, asked);
  const bodies = charts.bodies.map((plan) => [plan.id, words(nameOf("body", plan))] as const);
  const zones = body.zones.map((zone) => {
    const others = Object.fromEntries(Object.entries(asked.armor).filter(([id]) => id !== zone.id));
    const write = (value: number | null): Question => ({
      ...asked,
      armor: value === null ? others : { ...others, [zone.id]: value },
    });
    const name: [string, string] = [`armor-${zone.id}`, words(nameOf("zone", zone))];
    return whole(name, asked.armor[zone.id] ?? null, [0, 1000], write, t("odds.bare"));
  });
  return [selectField(label("body"), body.id, bodies, (id) => ({ ...asked, body: id })), ...zones];
}

const healthFields = (asked: Question): Entry[] => [
  number(asked, "maxHp", [1, POINTS[1]]),
  number(asked, "tempHp", POINTS),
  whole(label("deadAt"), asked.deadAt, [-POINTS[1], 0], (deadAt) => ({ ...asked, deadAt }), t("odds.stopsAtZero")),
  number(asked, "percent", [0, 1000]),
  number(asked, "reduction", POINTS),
  box(asked, "immuneToCriticals"),
  box(asked, "bloodless"),
];

function sourceHint(source: Source | null): string {
  if (!source) return "";
  const unknown = source.unknown.map((name) => label(name)[1]);
  return t(unknown.length ? "odds.takenPartly" : "odds.taken", { name: source.name, unknown });
}

export function oddsGroups(asked: Question): Group<Question>[] {
  const group = (
    id: "attack" | "weapon" | "target" | "armor" | "health",
    fields: Entry[],
    hint = "",
  ): Group<Question> => {
    const folded = id !== "attack" && id !== "target" && !takesRep(asked);
    return { id, title: t(`odds.group.${id}`), layout: "rows", folded, hint, fields };
  };
  const sides = [
    group("attack", attackFields(asked), sourceHint(asked.attacker)),
    group("weapon", weaponFields(asked)),
    group("target", targetFields(asked), sourceHint(asked.target)),
  ];
  if (takesRep(asked)) return sides;
  return [...sides, group("armor", armorFields(asked), t("odds.armorHint")), group("health", healthFields(asked))];
}
