// An actor's profile, as the form on its wound sheet.
import { t, words } from "../../foundry/text.js";
import { fitShield } from "../../play/actors/held-items.js";
import { armorOf, bodyOf, usualBodyOf } from "../../play/actors/snapshot.js";
import { currentCharts } from "../../play/world/charts.js";
import { currentOptions } from "../../play/world/settings.js";
import type { Side } from "../../rules/charts/types.js";
import { nameOf } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { profileTraits } from "../../rules/rep/traits.js";
import generic from "../../systems/generic/index.js";
import { type ActorProfile, actorProfile, saveActorProfile } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { statOf } from "../../systems/stats.js";
import { boxField, type Field, type Group, LiveForm, selectField, textField, toggled } from "../form.js";
import { armorFields, byDefault, labelled, offeredStats, valueField, withEntry, yesNoField } from "./profile-fields.js";

type Changes = Partial<ActorProfile>;
type Section = (actor: Actor.Implementation, profile: ActorProfile) => Omit<Group<Changes>, "title">;

const REP_STATS: readonly string[] = ["rep", "repArmor", "size"];

const body: Section = (actor, profile) => {
  const creature = activeSystem().creature(actor);
  const plans = currentCharts().bodies.map((plan): [string, string] => [plan.id, words(nameOf("body", plan))]);
  const usualId = usualBodyOf(actor).id;
  const usual = plans.find(([id]) => id === usualId)?.[1] ?? usualId;
  const hands = (["right", "left"] as const).map((side): [Side, string] => [side, t(`profile.hand.${side}`)]);
  const immunity = (key: "immuneToCriticals" | "bloodless"): Field<Changes> =>
    yesNoField(key, profile[key], creature[key], (value) => ({ [key]: value }));
  return {
    id: "body",
    layout: "rows",
    fields: [
      selectField<Changes, string | null>(labelled("body"), profile.body, [byDefault(usual), ...plans], (id) => ({
        body: id,
      })),
      selectField<Changes, Side>(labelled("leadingHand"), profile.leadingHand, hands, (leadingHand) => ({
        leadingHand,
      })),
      immunity("immuneToCriticals"),
      { ...immunity("bloodless"), hint: t("profile.bloodlessHint") },
      boxField(labelled("eyeProtection"), profile.eyeProtection, (eyeProtection) => ({ eyeProtection })),
    ],
  };
};

const armor: Section = (actor, profile) => {
  const worn = activeSystem().creature(actor);
  const source = worn.armorItem?.name ?? t(`profile.weight.${worn.armor}`);
  return {
    id: "armor",
    layout: "pairs",
    hint: t(profile.armor ? "profile.armorOwn" : "profile.armorWorn", { source }),
    fields: armorFields<Changes>(
      bodyOf(actor).zones,
      profile.armor,
      () => armorOf(actor),
      (zones) => ({ armor: zones }),
    ),
  };
};

function statFields(actor: Actor.Implementation, { values }: ActorProfile, rep: boolean): Field<Changes>[] {
  const system = activeSystem();
  // A system with hit points of its own has no use for the profile's.
  const ownHitPoints = system.hitPoints !== generic.hitPoints && !("hp" in values || "maxHp" in values);
  return offeredStats(values)
    .filter((key) => !ownHitPoints || (key !== "hp" && key !== "maxHp"))
    .filter((key) => REP_STATS.includes(key) === rep)
    .map((key) => {
      const fallback = (): number | null => {
        if (key !== "hp" && key !== "maxHp") return statOf(actor, key);
        return system.hitPoints(actor)?.[key === "hp" ? "value" : "max"] ?? null;
      };
      const write = (value: string | number | null): Changes => ({ values: withEntry(values, key, value) });
      return valueField([`values.${key}`, t(`stat.${key}`)], actor, values[key], fallback, write);
    });
}

const numbers: Section = (actor, profile) => ({
  id: "numbers",
  layout: "rows",
  hint: t("profile.numbersHint"),
  fields: statFields(actor, profile, false),
});

const skills: Section = (actor, { skills: list }) => {
  const nameField = (index: number): Field<Changes> => {
    const skill = list[index];
    const label = t(skill ? "profile.skillName" : "profile.newSkill", { number: index + 1 });
    const field = textField<Changes>([`skills.${index}.name`, label], skill?.name ?? "", (name) => {
      if (list.some((other) => other !== skill && other.name.toLowerCase() === name.toLowerCase())) {
        throw new Refusal("profile.skillTwice", { name });
      }
      return { skills: list.toSpliced(index, 1, ...(name ? [{ value: 0, ...skill, name }] : [])) };
    });
    return { ...field, bare: true, placeholder: label };
  };
  const fields = list.flatMap((skill, index) => {
    const write = (value: string | number | null): Changes => ({
      skills: list.with(index, { ...skill, value: value ?? 0 }),
    });
    const value = valueField([`skills.${index}.value`, skill.name], actor, skill.value, () => null, write);
    return [nameField(index), { ...value, bare: true }];
  });
  const hint = t("profile.skillsHint");
  return { id: "skills", layout: "pairs", hint, folded: !list.length, fields: [...fields, nameField(list.length)] };
};

const rep: Section = (actor, profile) => ({
  id: "rep",
  layout: "rows",
  folded: !profile.repFigure,
  fields: [
    boxField<Changes>(labelled("repFigure"), profile.repFigure, (repFigure) => ({ repFigure })),
    ...statFields(actor, profile, true),
  ],
});

const traits: Section = (_actor, profile) => {
  const chart = currentCharts().rep.find(({ id }) => id === currentOptions().repGame);
  const all = [...new Set([...(chart ? profileTraits(chart) : []), ...profile.traits])];
  const fields = all.map((trait) => {
    const label = game.i18n.has(`HOUSE_DAMAGE.names.trait.${trait}`) ? t(`names.trait.${trait}`) : trait;
    const write = (on: boolean): Changes => ({ traits: toggled(all, profile.traits, trait, on) });
    return boxField([`traits.${trait}`, label], profile.traits.includes(trait), write);
  });
  return { id: "traits", layout: "inline", folded: !profile.repFigure, fields };
};

export function actorProfileForm(actor: () => Actor.Implementation): LiveForm<Changes> {
  const groups = (): Group<Changes>[] =>
    [body, armor, numbers, skills, rep, traits]
      .map((section) => section(actor(), actorProfile(actor())))
      .map((group) => ({ ...group, title: t(`profile.group.${group.id}`) }));
  return new LiveForm(groups, async (changes) => {
    await saveActorProfile(actor(), changes);
    if (changes.leadingHand) await fitShield(actor());
  });
}
