// What the attacker can still choose about a hit's damage: its type, and the weapon's mastery.
import { t } from "../../foundry/text.js";
import { typeChoices } from "../../rules/weapon/damage-types.js";
import { masteryOnOffer } from "../../rules/weapon/mastery.js";
import { activeSystem } from "../../systems/registry.js";
import { button, type ButtonView } from "./actions.js";
import type { HitContext } from "./context.js";

export function typeName(type: string): string {
  const names = activeSystem().damageTypes();
  return Object.hasOwn(names, type) ? (names[type] ?? type) : type;
}

/** One row of buttons for each choice of damage type, with the type that stands pressed. */
export function typeButtons(context: HitContext): ButtonView[][] {
  const { hit, outcome } = context;
  if (!outcome.damage.length || outcome.withheld === "undone") return [];
  return typeChoices(hit.shot)
    .map(({ id, types, type: now }) =>
      types.flatMap((type) =>
        button(context, "damageType", { key: id, option: type, label: typeName(type), pressed: type === now }),
      ),
    )
    .filter((row) => row.length);
}

/** The button that uses a mastery or, with `used`, the one that takes it back. None where that does not apply. */
export function masteryButton(context: HitContext, { used }: { used: boolean }): ButtonView[] {
  const mastery = masteryOnOffer(context.hit, context.outcome);
  if (!mastery || used !== !!context.hit.answers.mastery) return [];
  const label = t(`card.mastery.${mastery.kind}.${used ? "drop" : "use"}`, { points: mastery.points });
  return button(context, "mastery", { option: used ? "" : "used", label });
}
