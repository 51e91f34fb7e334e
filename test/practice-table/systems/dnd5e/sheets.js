// Plain sheets. An attack button stands for a click on the item with dnd5e's key for skipping the dialog held down.
import { button, html } from "../../client/html.js";
import { PracticeActorSheet, PracticeItemSheet } from "../../client/sheets/practice-sheets.js";
import { isV6 } from "./config.js";
import { formulaOf } from "./damage-parts.js";
import { originPath } from "./message.js";

const held = (target, key = "shiftKey") => ({ target, [key]: true });

const isThrown = (mode) => mode === "thrown" || mode === "ranged";

/** The item's first attack, unless the button names another. */
async function attack(item, event, attackMode = item.attackModes[0]) {
  const { activities } = item.system;
  const activity = activities.get(event.target.dataset.activity) ?? activities.getByType("attack")[0];
  const usage = { subsequentActions: false, attackMode };
  const { message } = (await activity.use(usage)) ?? {};
  // Midi-QOL makes the rolls itself, in a workflow.
  if (message && !usage.workflow)
    await activity.rollAttack({ event, attackMode }, {}, { data: { [originPath()]: message.id } });
}

export class ActorSheet5e extends PracticeActorSheet {
  static DEFAULT_OPTIONS = {
    actions: {
      attack(_event, target) {
        return attack(this.itemOf(target), held(target));
      },
      otherAttack(_event, target) {
        return attack(this.itemOf(target), held(target));
      },
      advantage(_event, target) {
        return attack(this.itemOf(target), held(target, "altKey"));
      },
      disadvantage(_event, target) {
        return attack(this.itemOf(target), held(target, "ctrlKey"));
      },
      twoHanded(_event, target) {
        return attack(this.itemOf(target), held(target), "twoHanded");
      },
      offhand(_event, target) {
        return attack(this.itemOf(target), held(target), "offhand");
      },
      thrown(_event, target) {
        const item = this.itemOf(target);
        return attack(item, held(target), item.attackModes.find(isThrown));
      },
      use(_event, target) {
        return this.itemOf(target).use({ event: held(target) });
      },
      equip(_event, target) {
        const item = this.itemOf(target);
        return item.update({ "system.equipped": !item.system.equipped });
      },
      save(_event, target) {
        return this.actor.rollSavingThrow({ ability: target.dataset.ability, event: held(target) });
      },
      medicine(_event, target) {
        return this.actor.rollSkill({ skill: "med", event: held(target) });
      },
      rest() {
        return this.actor.longRest();
      },
    },
  };

  stats() {
    if (this.actor.type === "group") return [];
    const { abilities, attributes } = this.actor.system;
    const { movement, hp, ac } = attributes;
    return [
      { label: "HP", path: "system.attributes.hp.value" },
      { label: "Max", value: hp.effectiveMax },
      { label: "Temp", path: "system.attributes.hp.temp" },
      { label: "AC", value: ac.value },
      { label: "Speed", value: `${(isV6() ? movement.speeds : movement).walk} ${movement.units}` },
      ...Object.entries(abilities).map(([id, { value }]) => ({ label: id.toUpperCase(), value })),
    ];
  }

  actorButtons() {
    if (this.actor.type === "group") return [];
    const saves = [button("save", "Con save", { ability: "con" }), button("save", "Dex save", { ability: "dex" })];
    return [...saves, button("medicine", "Medicine"), button("rest", "Long rest")];
  }

  itemButtons(item) {
    const { activities, properties, equipped } = item.system;
    const [attacks, ...others] = activities.getByType("attack");
    const another = ({ id, name }, index) => button("otherAttack", name || `Attack ${index + 2}`, { activity: id });
    return [
      attacks && [button("attack", "Attack"), button("advantage", "Adv."), button("disadvantage", "Disadv.")],
      attacks && properties.has("ver") && button("twoHanded", "Two hands"),
      attacks && item.attackModes.some(isThrown) && button("thrown", "Throw"),
      attacks && item.attackModes.includes("offhand") && button("offhand", "Off hand"),
      others.map(another),
      !attacks && activities.size > 0 && button("use", "Use"),
      equipped !== undefined &&
        (!equipped || item.system.type.value !== "natural") &&
        button("equip", equipped ? "Stow" : "Equip"),
    ]
      .flat()
      .filter(Boolean);
  }

  itemSummary(item) {
    const [activity] = [...item.system.activities.getByType("attack"), ...item.system.activities.values()];
    const damage = activity?.damage.parts
      .map((part) => `${formulaOf(part)} ${[...part.types].join(" or ")}`)
      .join(" + ");
    return html`${damage ?? (item.type === "consumable" ? `× ${item.system.quantity}` : item.system.type.value)}`;
  }
}

export class ItemSheet5e extends PracticeItemSheet {
  stats() {
    const { type, properties } = this.document.system;
    return [
      { label: "Kind", value: type.value ?? this.document.type },
      { label: "Properties", value: [...properties].join(", ") || "none" },
    ];
  }
}
