import { button } from "../../client/html.js";
import { PracticeActorSheet } from "../../client/sheets/practice-sheets.js";
import { useAction } from "./action-use.js";

const actionOf = (item) => [...item.actions.values()][0];

export class ActorSheetPF extends PracticeActorSheet {
  static DEFAULT_OPTIONS = {
    actions: {
      attack(_event, target) {
        return useAction(actionOf(this.itemOf(target)));
      },
      fullAttack(_event, target) {
        return useAction(actionOf(this.itemOf(target)), { full: true });
      },
      manyshot(_event, target) {
        return useAction(actionOf(this.itemOf(target)), { full: true, manyshot: true });
      },
      offHand(_event, target) {
        return useAction(actionOf(this.itemOf(target)), { held: "oh" });
      },
      cure() {
        return this.actor.applyDamage(-5);
      },
      rest() {
        return this.actor.performRest();
      },
    },
  };

  stats() {
    const { abilities, attributes, skills } = this.actor.system;
    return [
      { label: "HP", path: "system.attributes.hp.value" },
      { label: "Maximum", value: attributes.hp.max },
      { label: "AC", value: attributes.ac.normal.total },
      { label: "Touch", value: attributes.ac.touch.total },
      { label: "Speed", value: attributes.speed.land.total },
      { label: "Fortitude", value: attributes.savingThrows.fort.total },
      { label: "Reflex", value: attributes.savingThrows.ref.total },
      { label: "Heal", value: skills.hea.mod },
      { label: "Charisma", value: abilities.cha.total },
    ];
  }

  actorButtons() {
    return [button("cure", "Cure 5"), button("rest", "Rest")];
  }

  itemButtons(item) {
    const action = actionOf(item);
    if (!action) return [];
    if (action.actionType === "heal") return [button("attack", "Use")];
    const full = action.getAttacks().length > 1 ? [button("fullAttack", "Full attack")] : [];
    const bow = item.system.baseTypes?.includes("Longbow") ? [button("manyshot", "Manyshot")] : [];
    const off = action.actionType === "mwak" && item.type === "weapon" ? [button("offHand", "Off hand")] : [];
    return [button("attack", "Attack"), ...full, ...bow, ...off];
  }

  itemSummary(item) {
    return actionOf(item)?.damageFormula ?? "";
  }
}
