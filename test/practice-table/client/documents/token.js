// Source: client/documents/token.d.mts in the typings, and foundryvtt.com's article "v11-actor-delta".
import { getProperty } from "../../shared/objects.js";
import { placeableFor } from "../canvas.js";
import { Hooks } from "../hooks.js";
import { isV14 } from "../setup.js";
import { Document } from "./document.js";
import { planMovement } from "./movement.js";
import { replica } from "./replica.js";

const POSITION = ["x", "y", "elevation"];

const synthetics = new WeakMap();

export class TokenDocument extends Document {
  static documentName = "Token";
  // On v14 the delta can be null or built late, so the table offers `actor` alone.
  static ownFields = ["delta"];

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  // Source: documents/token.d.mts. Which permission reveals the secret is not said there, so only owners have it.
  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.isOwner;
  }

  get isLinked() {
    return this.actorLink;
  }

  get actor() {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!synthetics.has(this)) {
      synthetics.set(
        this,
        new CONFIG.Actor.documentClass(replica.actorOf(this._source), { parent: this, stored: true }),
      );
      base._synthetics.add(this);
      synthetics.get(this)._safePrepareData();
    }
    return synthetics.get(this);
  }

  /** Null unless this client views the token's scene. */
  get object() {
    return this.parent?.isView && this.parent.tokens.has(this.id) ? placeableFor(this) : null;
  }

  get rendered() {
    return this.object !== null;
  }

  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  /** Rebuilds the synthetic actor's data, if it has been built, and gives that actor. */
  _refreshActor() {
    if (this.actorLink || !this.baseActor) synthetics.delete(this);
    const actor = synthetics.get(this);
    actor?._rebind(replica.actorOf(this._source))._safePrepareData();
    return actor;
  }

  _reload(changed = {}) {
    super._reload();
    if (["delta", "actorId", "actorLink"].some((key) => key in changed)) this._refreshActor()?.render();
  }

  getSize({ width = this.width, height = this.height } = {}) {
    return this.parent.grid._sizeOf(width, height);
  }

  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation } = {}) {
    if (this.width !== 1 || this.height !== 1) throw new Error("The practice table snaps only tokens of one space.");
    const { width, height } = this.getSize();
    const centre = this.parent.grid.getCenterPoint({ x: x + width / 2, y: y + height / 2 });
    return { x: centre.x - width / 2, y: centre.y - height / 2, elevation };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation, ...shape } = {}) {
    const { width, height } = this.getSize(shape);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative || this[barName]?.attribute;
    const data = attribute && this.actor ? getProperty(this.actor.system, attribute) : null;
    if (data === null || data === undefined) return null;
    if (Number.isFinite(Number(data))) return { type: "value", attribute, value: Number(data), editable: true };
    if (typeof data !== "object" || !("value" in data && "max" in data)) return null;
    return { type: "bar", attribute, value: parseInt(data.value || 0), max: parseInt(data.max || 0), editable: true };
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** Resolves true if the token moved at all on v13, and only if it arrived on v14. */
  async move(waypoints, { method, constrainOptions, ...options } = {}) {
    const path = [waypoints].flat();
    const { destination, constrained } = planMovement(this, path, { constrainOptions });
    const movement = { [this.id]: { waypoints: path, method, constrainOptions } };
    const moved = await this.update({ x: destination.x, y: destination.y }, { ...options, movement });
    return Boolean(moved) && !(isV14 && constrained);
  }

  // A plain update of the position is a movement too, and walls stop it.
  async _preUpdate(changed, options) {
    const given = POSITION.filter((key) => key in changed);
    if (!given.length) return true;
    const asked = options.movement?.[this.id] ?? {};
    const waypoints = asked.waypoints ?? [Object.fromEntries(given.map((key) => [key, changed[key]]))];
    const movement = planMovement(this, waypoints, asked);
    for (const key of POSITION) changed[key] = movement.destination[key];
    if (POSITION.every((key) => changed[key] === this._source[key])) return true;
    options._movement = { ...options._movement, [this.id]: movement };
    return Hooks.call("preMoveToken", this, movement, options);
  }

  _afterUpdate(options, userId) {
    const movement = options._movement?.[this.id];
    if (movement) Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  /** dnd5e passes `replacements`, from old ids to new UUIDs. That a GM's client moves the combatants is inferred from it. */
  _onDelete({ replacements }) {
    const tokenId = replacements?.[this.id]?.split(".").at(-1);
    const combatants = game.combats.contents.flatMap((combat) => combat.getCombatantsByToken(this));
    if (tokenId && game.users.activeGM === game.user) for (const each of combatants) void each.update({ tokenId });
    this.baseActor?._synthetics.delete(this);
    for (const app of Object.values(synthetics.get(this)?.apps ?? {})) app.close();
    placeableFor(this)._forget();
  }
}
