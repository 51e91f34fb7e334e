// An item's profile as a form: the weapon, its numbers for our Attack button, what it covers as armour, and what it cures.
import { t, words } from "../../foundry/text.js";
import { formulaFrom } from "../../play/actions/own-attack/values.js";
import { armorOf, bodyOf } from "../../play/actors/snapshot.js";
import { currentCharts } from "../../play/world/charts.js";
import { weaponOf } from "../../play/world/weapons.js";
import { formatFormula, readFormula } from "../../rules/dice.js";
import { nameOf } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { CURES } from "../../rules/wounds/care/records.js";
import { cureOf, usualCure } from "../../systems/cures.js";
import generic from "../../systems/generic/index.js";
import { givenValue } from "../../systems/given.js";
import { follow, worldPath } from "../../systems/paths.js";
import { actorProfile, type ItemProfile, itemProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { type Field, type Group, selectField, textField, wholeNumber } from "../form.js";
import {
  armorFields,
  byDefault,
  gripField,
  labelled,
  noteOf,
  valueField,
  withEntry,
  yesNoField,
} from "./profile-fields.js";

type Changes = Partial<ItemProfile>;

function weaponFields(item: Item.Implementation, profile: ItemProfile): Field<Changes>[] {
  const described = activeSystem().weapon(item) ?? generic.weapon(item);
  if (!described) return [];
  const usual = weaponOf(null, { ...described, name: item.name });
  const charts = currentCharts().critical.map((chart): [string, string] => [chart.id, words(nameOf("chart", chart))]);
  const none = t("profile.noChart");
  const choices: [string | null, string][] = [
    byDefault(charts.find(([id]) => id === usual.chart)?.[1] ?? none),
    ...charts,
    ["", none],
  ];
  const penetration = textField<Changes>(labelled("penetration"), String(profile.penetration ?? ""), (entry) => {
    if (entry.toLowerCase() === "nil") return { penetration: "nil" };
    return { penetration: entry ? wholeNumber(entry, t("profile.penetrationOrNil"), 0, 100) : null };
  });
  return [
    selectField<Changes, string | null>(labelled("chart"), profile.chart, choices, (chart) => ({ chart })),
    ...(["missile", "canSever", "tooShort", "natural"] as const).map((key) =>
      yesNoField<Changes>(key, profile[key], usual[key], (value) => ({ [key]: value })),
    ),
    gripField(item, profile.grip),
    { ...penetration, placeholder: byDefault(String(usual.penetration))[1], hint: t("profile.penetrationHint") },
  ];
}

/** Resolves an entry, which is a formula or a data path to one, with the wielder's numbers filled in. */
function damageFormula(item: Item.Implementation, entry: string): string {
  const found = follow(item, entry)?.value;
  const formula = typeof found === "string" || typeof found === "number" ? String(found) : entry;
  if (item.actor) return formatFormula(formulaFrom({ actor: item.actor, item }, formula, labelled("damage")[1]));
  // Without a wielder, only the syntax can be checked.
  const read = readFormula(formula.replace(/@[\w.]+/g, "0"));
  if (typeof read === "string") throw new Refusal(`profile.damage.${read}`, { entry, name: item.name });
  return formula;
}

function damageField(item: Item.Implementation, { damage }: ItemProfile): Field<Changes> {
  const field = textField<Changes>(labelled("damage"), damage ?? "", (entry) => {
    if (entry) damageFormula(item, entry);
    return { damage: entry || null };
  });
  const note = noteOf(() => {
    const path = worldPath("damage");
    if (!damage)
      return { placeholder: path && follow(item, path) ? byDefault(damageFormula(item, path))[1] : t("profile.unset") };
    const value = damageFormula(item, damage);
    return value === damage.replaceAll(" ", "") ? {} : { hint: t("profile.resolves", { value }) };
  });
  return { ...field, ...note };
}

function skillField(item: Item.Implementation, { skill }: ItemProfile): Field<Changes> {
  const names = item.actor ? actorProfile(item.actor).skills.map(({ name }) => name) : [];
  const write = (name: string | null): Changes => ({ skill: name || null });
  if (!names.length) return { ...textField(labelled("skill"), skill ?? "", write), placeholder: t("profile.unset") };
  const choices = names.map((name): [string, string] => [name, name]);
  return selectField(labelled("skill"), skill, [[null, t("profile.unset")], ...choices], write);
}

function attackFields(item: Item.Implementation, profile: ItemProfile): Field<Changes>[] {
  const number = (key: "dice" | "range" | "bonus"): Field<Changes> => {
    const write = (value: string | number | null): Changes => ({ values: withEntry(profile.values, key, value) });
    return valueField(labelled(key), item, profile.values[key], () => givenValue(item, key)?.value ?? null, write);
  };
  return [number("dice"), skillField(item, profile), damageField(item, profile), number("bonus"), number("range")];
}

function coverFields(item: Item.Implementation, profile: ItemProfile): Field<Changes>[] {
  const { actor } = item;
  const plans = actor ? [bodyOf(actor)] : currentCharts().bodies;
  const zones = [...new Map(plans.flatMap((plan) => plan.zones).map((zone) => [zone.id, zone])).values()];
  const worn = actor && activeSystem().creature(actor).armorItem === item && !actorProfile(actor).armor;
  return armorFields<Changes>(
    zones,
    profile.armor,
    () => (worn ? armorOf(actor) : {}),
    (armor) => ({ armor }),
  );
}

function cureField(item: Item.Implementation, { cures }: ItemProfile): Field<Changes> {
  const choices: [ItemProfile["cures"], string][] = [
    byDefault(t(`profile.cure.${usualCure(item) ?? "nothing"}`)),
    ...CURES.map((cure): [ItemProfile["cures"], string] => [cure, t(`profile.cure.${cure}`)]),
    ["", t("profile.cure.nothing")],
  ];
  const cure = cureOf(item);
  const field = selectField(labelled("cures"), cures, choices, (choice): Changes => ({ cures: choice }));
  return cure ? { ...field, hint: t(`profile.cureHint.${cure}`) } : field;
}

export function itemGroups(item: Item.Implementation): Group<Changes>[] {
  const profile = itemProfile(item);
  const weapon = activeSystem().weapon(item) !== null;
  const groups: Omit<Group<Changes>, "title">[] = [
    { id: "weapon", layout: "rows", folded: !weapon && !profile.chart, fields: weaponFields(item, profile) },
    {
      id: "attack",
      layout: "rows",
      folded: !weapon,
      hint: t("profile.attackHint"),
      fields: attackFields(item, profile),
    },
    {
      id: "covers",
      layout: "pairs",
      folded: (weapon || !!cureOf(item)) && !profile.armor,
      hint: t(profile.armor ? "profile.coversOwn" : "profile.coversByWeight"),
      fields: coverFields(item, profile),
    },
    {
      id: "cure",
      layout: "rows",
      folded: !cureOf(item) && profile.cures === null,
      hint: t(activeSystem().reportsUse?.(item) ? "profile.curesHint" : "profile.curesByButton"),
      fields: [cureField(item, profile)],
    },
  ];
  return groups.map((group) => ({ ...group, title: t(`profile.group.${group.id}`) }));
}
