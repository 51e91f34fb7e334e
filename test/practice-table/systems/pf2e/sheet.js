import { button } from "../../client/html.js";
import { PracticeActorSheet } from "../../client/sheets/practice-sheets.js";

const strikeFor = (item) => item.actor.system.actions.find((strike) => strike.item === item);

export class ActorSheetPF2e extends PracticeActorSheet {
  static DEFAULT_OPTIONS = {
    actions: {
      strike(event, target) {
        return strikeFor(this.itemOf(target)).variants[target.dataset.variant].roll({ event });
      },
      damage(event, target) {
        return strikeFor(this.itemOf(target))[target.dataset.method]({ event });
      },
      draw(_event, target) {
        return this.actor.changeCarryType(this.itemOf(target), { carryType: "held", handsHeld: 1 });
      },
      cast(_event, target) {
        return this.itemOf(target).toMessage();
      },
      remove(_event, target) {
        return this.itemOf(target).delete();
      },
      heal() {
        return this.actor.applyDamage({ damage: -15, token: this.actor.getDependentTokens()[0] });
      },
      rest() {
        return game.pf2e.actions.restForTheNight({ actors: [this.actor] });
      },
    },
  };

  stats() {
    const { system, armorClass, saves, skills, level } = this.actor;
    return [
      { label: "HP", path: "system.attributes.hp.value" },
      { label: "Maximum", value: system.attributes.hp.max },
      { label: "Level", value: level },
      { label: "AC", value: armorClass.value },
      { label: "Speed", value: system.movement.speeds.land.value },
      { label: "Fortitude", value: saves.fortitude.mod },
      { label: "Reflex", value: saves.reflex.mod },
      { label: "Medicine", value: skills.medicine.mod },
      ...(this.actor.type === "character" ? [{ label: "Hero Points", path: "system.resources.heroPoints.value" }] : []),
    ];
  }

  actorButtons() {
    return [button("heal", "Heal 15"), ...(this.actor.type === "character" ? [button("rest", "Rest")] : [])];
  }

  itemButtons(item) {
    if (["condition", "effect"].includes(item.type)) return [button("remove", "Remove")];
    if (item.type === "spell") return [button("cast", "Cast")];
    if (!strikeFor(item)) return [];
    return [
      ...(item.type === "weapon" && !item.isEquipped ? [button("draw", "Draw")] : []),
      button("strike", "Strike", { variant: 0 }),
      button("strike", "Second", { variant: 1 }),
      button("damage", "Damage", { method: "damage" }),
      button("damage", "Critical", { method: "critical" }),
    ];
  }

  itemSummary(item) {
    return strikeFor(item) ? `+${strikeFor(item).totalModifier}` : (item.system.value?.value ?? "");
  }
}
