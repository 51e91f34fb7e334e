// What we assume of actors, tokens, flags and effects.
import * as v from "valibot";
import { findActor, findToken, update } from "../foundry/documents.js";
import { type EffectChange, effectData, putEmbedded } from "../foundry/effects.js";
import { MODULE_ID } from "../foundry/module.js";
import { flagFields, rawFlag, readRecord, recordFields } from "../foundry/records.js";
import { t } from "../foundry/text.js";
import { at, listAt, numberAt, textAt } from "../systems/data.js";
import { activeSystem } from "../systems/registry.js";
import { expectSame, expectHook, Skipped } from "./check.js";
import { type Checks, ID_PREFIX, scratchId } from "./scratch.js";

export function requireEffects(): void {
  if (!activeSystem().effects) throw new Skipped("noEffects");
}

/** A system that takes no effects may keep harms as items. */
export const keepsHarms = (): boolean =>
  activeSystem().effects || !!activeSystem().harmItem?.({ description: "", showIcon: false });

export function requireHarms(): void {
  if (!keepsHarms()) throw new Skipped("noEffects");
}

async function tryFlags(actor: Actor.Implementation): Promise<void> {
  const read = (): unknown => readRecord(actor, "trial", v.unknown());
  await update(actor, recordFields("trial", { old: 1 }));
  const record = { [actor.uuid]: "<&>" };
  const write = (): Promise<void> => update(actor, recordFields("trial", record), { houseDamage: true });
  const [, , options] = await expectHook("updateActor", (updated) => updated === actor, write);
  expectSame("updateActor: options.houseDamage", at(options, "houseDamage"), true);
  expectSame("actor.flags", read(), record);
  await update(actor, flagFields("trial", null));
  expectSame("actor.flags, after null", read(), null);
}

async function tryEffect(actor: Actor.Implementation): Promise<void> {
  requireEffects();
  const [id, status] = [scratchId(), `${MODULE_ID}-wounded`];
  const onActor = (effect: unknown): boolean => at(effect, "parent") === actor;
  const change = (key: string, value: number): EffectChange => ({
    key: `flags.${MODULE_ID}.${key}`,
    type: "override",
    value,
  });
  const put = (...changes: EffectChange[]): Promise<void> => {
    const effect = effectData({
      id,
      name: t("selfTest.title"),
      img: "icons/svg/blood.svg",
      status,
      changes,
      flags: {},
    });
    return putEmbedded(actor, "ActiveEffect", [effect], []);
  };
  const applied = (): number[] => ["first", "second"].map((key) => numberAt(actor, `flags.${MODULE_ID}.${key}`) ?? 0);

  await expectHook("createActiveEffect", onActor, () => put(change("first", 1), change("second", 2)));
  expectSame("actor.effects.has(id)", actor.effects.has(id), true);
  expectSame("actor.statuses.has(status)", actor.statuses.has(status), true);
  expectSame("effect changes", applied(), [1, 2]);
  await expectHook("updateActiveEffect", onActor, () => put(change("first", 3)));
  expectSame("effect changes, after an update", applied(), [3, 0]);
  await actor.updateEmbeddedDocuments("ActiveEffect", [{ _id: id, disabled: true }]);
  expectSame("effect changes, while disabled", applied(), [0, 0]);
  await expectHook("deleteActiveEffect", onActor, () => putEmbedded(actor, "ActiveEffect", [], [id]));
  expectSame("actor.effects.has(id), after deletion", actor.effects.has(id), false);
}

export const DOCUMENT_CHECKS: Checks = {
  async actors(scratch) {
    await scratch.makeActors();
    return scratch.supplied.length ? t("selfTest.supplied", { values: scratch.supplied }) : "";
  },
  async scene(scratch) {
    await scratch.makeScene();
    expectSame("scene.active, scene.isView", [scratch.scene.active, scratch.scene.isView], [false, false]);
  },
  ids(scratch) {
    const made = { Actor: scratch.actor("attacker"), Scene: scratch.scene, Token: scratch.token("victim") };
    const renamed = Object.entries(made).flatMap(([type, { id }]) => (id?.startsWith(ID_PREFIX) ? [] : type));
    expectSame("keepId ignored for", renamed, []);
  },
  async unlinked(scratch) {
    const [token, actor, twin] = [scratch.token("walker"), scratch.actor("walker"), scratch.actor("victim")];
    expectSame("fromUuidSync(token.uuid) === token", findToken(token.uuid) === token, true);
    expectSame("fromUuidSync(actor.uuid) === actor", findActor(actor.uuid) === actor, true);
    expectSame("actor.token === token", actor.isToken && actor.token === token, true);
    await update(actor, flagFields("own", true));
    const marked = [actor, twin, token.baseActor].map((one) => !!one && !!rawFlag(one, "own"));
    expectSame("a flag on [the token's actor, its twin, their base]", marked, [true, false, false]);
  },
  async flags(scratch) {
    await tryFlags(scratch.actor("attacker"));
    await tryFlags(scratch.actor("walker"));
  },
  effects: (scratch) => tryEffect(scratch.actor("attacker")),
  tokenEffects: (scratch) => tryEffect(scratch.actor("walker")),
  oneSetting() {
    const keys = listAt({ world: game.settings.storage.get("world") }, "world")
      .map((setting) => `${textAt(setting, "key")} ${textAt(setting, "user")}`.trim())
      .filter((key) => key.startsWith(`${MODULE_ID}.`));
    expectSame("the setting writer is stored", keys.includes(`${MODULE_ID}.writer`), true);
    expectSame(
      "settings that are stored twice",
      keys.filter((key, index) => keys.indexOf(key) !== index),
      [],
    );
  },
};
