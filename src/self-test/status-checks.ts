// What we assume of the configured statuses, and that ours get in nobody's way.
import { effectData, putEmbedded } from "../foundry/effects.js";
import { MODULE_ID } from "../foundry/module.js";
import { findStatus } from "../foundry/statuses.js";
import { t } from "../foundry/text.js";
import { activeHarms } from "../play/actors/harm-store.js";
import { iconOf, STATUSES } from "../play/actors/statuses.js";
import { activeSystem } from "../systems/registry.js";
import { expectSame } from "./check.js";
import { requireEffects } from "./document-checks.js";
import { type Checks, scratchId } from "./scratch.js";

const DUCK_BACK = `${MODULE_ID}-duck-back`;

export const STATUS_CHECKS: Checks = {
  statusList() {
    const listed = STATUSES.flatMap(({ id }) => findStatus(id)?._id ?? []);
    expectSame("CONFIG.statusEffects", listed, activeSystem().effects ? STATUSES.map(({ _id }) => _id) : []);
  },
  async statuses(scratch) {
    requireEffects();
    const actor = scratch.actor("walker");
    for (const active of [true, false]) {
      await actor.toggleStatusEffect(DUCK_BACK, { active });
      expectSame(
        "actor.toggleStatusEffect",
        activeHarms(actor).map(({ kind, id }) => [kind, id]),
        active ? [["repStatus", findStatus(DUCK_BACK)?._id]] : [],
      );
    }
    const asFromCard = { id: scratchId(), name: t("selfTest.title"), img: iconOf("duck-back"), status: DUCK_BACK };
    await putEmbedded(actor, "ActiveEffect", [effectData({ ...asFromCard, flags: {} })], []);
    await actor.toggleStatusEffect(DUCK_BACK, { active: true });
    const showing = actor.effects.filter(({ statuses }) => statuses.has(DUCK_BACK)).map(({ id }) => id ?? "");
    await putEmbedded(actor, "ActiveEffect", [], showing);
    expectSame("effects, after switching on a status that is on", showing, [asFromCard.id]);
  },
  async plainEffect(scratch) {
    requireEffects();
    const actor = scratch.actor("attacker");
    const made = await actor.createEmbeddedDocuments("ActiveEffect", [{ name: t("selfTest.title") }]);
    await putEmbedded(
      actor,
      "ActiveEffect",
      [],
      made.flatMap(({ id }) => id ?? []),
    );
    expectSame("effects made without an id or a status", made.length, 1);
  },
};
