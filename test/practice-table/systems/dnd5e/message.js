// What dnd5e writes on its chat messages. Source: module/documents/chat-message.mjs, `getTargetDescriptors` in
// module/utils.mjs and, for 6.x, module/data/chat-message/.
import { isV6 } from "./config.js";

const { getProperty, setProperty } = foundry.utils;

/** 5.x lists each targeted actor once; 6.x lists each token. */
export function targetDescriptors() {
  const targets = new Map();
  for (const { document: token } of game.user.targets) {
    const { actor, name } = token;
    if (!actor) continue;
    const ac = actor.statuses.has("coverTotal") ? null : (actor.system.attributes?.ac?.value ?? null);
    if (isV6()) targets.set(token.uuid, { name, img: actor.img, actor: actor.uuid, token: token.uuid, ac });
    else targets.set(actor.uuid, { name, img: actor.img, uuid: actor.uuid, ac });
  }
  return [...targets.values()];
}

/** The fields that say what kind of roll a message holds, and where it comes from. */
export function rollFields(type, sources = {}, roll = {}) {
  if (isV6()) return { type: { ability: "check", skill: "check" }[type] ?? type, system: sources };
  return { flags: { dnd5e: { ...sources, messageType: "roll", roll: { ...roll, type } } } };
}

export const originPath = () => (isV6() ? "system.origin" : "flags.dnd5e.originatingMessage");

export const setOrigin = (data, id) => setProperty(data, originPath(), id);

export const concentrationCard = (dc) =>
  `<div class="concentration"><button type="button" data-action="concentration" data-dc="${dc}">DC ${dc} Concentration</button></div>`;

export class ChatMessage5e extends ChatMessage {
  /** A prompt's content, and the listener of either version's button, are added after core's hook has run. */
  async renderHTML() {
    const element = await super.renderHTML();
    if (this.type === "prompt")
      element.querySelector(".message-content").innerHTML = concentrationCard(this.system.buttons[0].dc);
    const control = element.querySelector("[data-action=concentration]");
    control?.addEventListener("click", (event) => {
      void this.speakerActor.rollSavingThrow({ ability: "con", target: Number(control.dataset.dc), event });
    });
    return element;
  }

  /** The activity, item and targets, wherever this version keeps them. */
  get _sources() {
    return (isV6() ? this.system : this.flags.dnd5e) ?? {};
  }

  get _damages() {
    return this.rolls.map(({ total, options }) => ({
      value: Math.max(0, total),
      type: options.type,
      properties: new Set(options.properties),
    }));
  }

  get _rollType() {
    return isV6() ? this.type : this.flags.dnd5e?.roll?.type;
  }

  /** What Apply Damage in a message's context menu does. Unlike the tray, it goes by the selected tokens. */
  applyChatCardDamage(_element, multiplier) {
    const options = { multiplier, isDelta: true, originatingMessage: this };
    return Promise.all(canvas.tokens.controlled.map(({ actor }) => actor?.applyDamage(this._damages, { ...options })));
  }

  getAssociatedActivity() {
    const { item, activity } = this._sources;
    return item && fromUuidSync(item.uuid)?.system.activities.get(activity.id);
  }

  getAssociatedRolls(type) {
    return game.messages.filter(
      (other) => getProperty(other._source, originPath()) === this.id && other._rollType === type,
    );
  }
}
