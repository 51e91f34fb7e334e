// Source: client/documents/actor.d.mts and item.d.mts in the typings.
import { expandObject, getProperty } from "../../shared/objects.js";
import { isV14 } from "../setup.js";
import { statusById } from "../statuses.js";
import { Document } from "./document.js";

function groupByType(items) {
  const types = game.system.documentTypes.Item;
  return Object.fromEntries(types.map((type) => [type, items.filter((item) => item.type === type)]));
}

export class Actor extends Document {
  static documentName = "Actor";

  get isToken() {
    return this.parent !== null;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    return groupByType(this.items);
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  /** The unlinked tokens whose synthetic actors have been built on this one. */
  get _synthetics() {
    return this._builtOn ?? Object.defineProperty(this, "_builtOn", { value: new Set() })._builtOn;
  }

  _reload() {
    super._reload();
    for (const token of this._synthetics) token._refreshActor()?.render();
  }

  async _preCreate(data) {
    if (!data.prototypeToken?.name) this.updateSource({ "prototypeToken.name": this.name });
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  prepareData() {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (isV14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase = "initial") {
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => effect._changesIn(phase)).sort((a, b) => a.priority - b.priority);
    const applied = Object.assign({}, ...changes.map((change) => change.effect.apply(this, change)));
    foundry.utils.mergeObject(this.overrides, expandObject(applied));
  }

  getRollData() {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    const places = [scenes].flat();
    if (this.isToken) return places.includes(this.token.parent) ? [this.token] : [];
    const isMine = (token) => token.actorId === this.id && (!linked || token.actorLink);
    return places.flatMap((scene) => scene.tokens.filter(isMine));
  }

  /** Only tokens on the viewed scene. */
  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = canvas.ready ? this.getDependentTokens({ scenes: canvas.scene, linked }) : [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    return new CONFIG.Token.documentClass({ ...this._source.prototypeToken, actorId: this.id, ...data }, options);
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? held.value : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), held.max) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  /** Gives the new effect, true if it was there already, false if it was removed, or undefined. */
  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = statusById(statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const isIt = ({ id, statuses }) => (status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId));
    const present = this.effects.filter(isIt).map(({ id }) => id);
    if (present.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass;
    const effect = await Effect.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return await Effect.create(effect, { parent: this, keepId: true });
  }
}

export class Item extends Document {
  static documentName = "Item";

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.parent !== null;
  }

  getRollData() {
    return this.system;
  }
}
