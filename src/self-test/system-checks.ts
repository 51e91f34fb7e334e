// What we assume of the game system: that its adapter keeps its contract on a real actor.
import { flagFields, rawFlag } from "../foundry/records.js";
import { naturalOf } from "../foundry/rolls.js";
import { t } from "../foundry/text.js";
import { healHarm, putHarm } from "../play/actions/index.js";
import { activeHarms } from "../play/actors/harm-store.js";
import { isWaiting, readRequest } from "../play/sync/outbox.js";
import { CONDITIONS, type HitPoints, slowed } from "../rules/wounds/patient.js";
import { penaltyOf } from "../rules/wounds/penalty.js";
import { statFor } from "../systems/generic/check.js";
import { activeSystem } from "../systems/registry.js";
import { specimen } from "../systems/specimen.js";
import { requireStat } from "../systems/stats.js";
import { expectSame, expectHook, withHooks, Skipped, waitFor } from "./check.js";
import { requireHarms } from "./document-checks.js";
import { pf2eChecks } from "./pf2e-checks.js";
import { type Checks, MARK, type Scratch } from "./scratch.js";

/** The writer waits for 3D dice to land. */
const DICE_TIMEOUT_MS = 15_000;

export function hitPointsOf(actor: Actor.Implementation): HitPoints {
  const hp = activeSystem().hitPoints(actor);
  if (!hp) throw new Error(t("selfTest.missing", { what: "hitPoints" }));
  return hp;
}

function weaponOf(scratch: Scratch): Item.Implementation {
  const item = scratch.actor("attacker").items.getName(t("selfTest.scratch.weapon"));
  if (!item) throw new Skipped("noAttack");
  return item;
}

export const SYSTEM_CHECKS: Checks = {
  async reading(scratch) {
    const actor = scratch.actor("attacker");
    const { body, npc, bloodless, immuneToCriticals } = activeSystem().creature(actor);
    expectSame(
      "[body, npc, bloodless, immune]",
      [body, npc, bloodless, immuneToCriticals],
      ["biped", true, false, false],
    );
    const { value, max } = hitPointsOf(actor);
    expectSame("hit points of a new actor", value, max);
    // An adapter's own specimen defines every stat, so none should have come from the profile.
    if (Object.keys((await specimen()).system).length) expectSame("numbers that cannot be read", scratch.supplied, []);
  },
  async damage(scratch) {
    const system = activeSystem();
    for (const actor of [scratch.actor("attacker"), scratch.actor("walker")]) {
      const before = hitPointsOf(actor);
      const damage = [{ points: 3, type: "slashing", properties: [], direct: false }];
      const stamp = (after: HitPoints): Record<string, unknown> => flagFields("stamp", after.value);
      expectSame("preview", system.preview(actor, damage), 3);
      await system.deal(actor, damage, stamp);
      const after = before.value - 3;
      expectSame(
        "[hit points, stamp], after 3 damage",
        [hitPointsOf(actor).value, rawFlag(actor, "stamp")],
        [after, after],
      );
      await system.setHitPoints(actor, before, flagFields("stamp", null));
      expectSame("hit points, set back", hitPointsOf(actor).value, before.value);
    }
  },
  async conditions(scratch) {
    const [system, actor] = [activeSystem(), scratch.actor("walker")];
    for (const condition of CONDITIONS) {
      const states = [];
      for (const active of [true, true, false]) {
        await system.setCondition(actor, condition, active);
        states.push(system.hasCondition(actor, condition));
      }
      await system.setCondition(actor, "prone", false);
      expectSame(`${condition} [set, set again, cleared]`, states, [true, true, false]);
    }
  },
  async speed(scratch) {
    requireHarms();
    const actor = scratch.actor("attacker");
    const whole = requireStat(actor, "speed");
    const expectSpeed = (when: string): void =>
      expectSame(
        `speed ${when}`,
        Math.round(requireStat(actor, "speed")),
        Math.round(slowed(whole, penaltyOf(activeHarms(actor)))),
      );
    for (const side of ["left", "right"] as const) {
      await putHarm(actor, {
        kind: "limb",
        id: "",
        hit: null,
        limb: { role: "leg", side, part: "thigh" },
        state: "useless",
      });
      expectSame(`the ${side} leg's effect`, activeHarms(actor).length, side === "left" ? 1 : 2);
      expectSpeed(`without the ${side} leg`);
    }
    await healHarm(actor, null);
    expectSame("speed once healed", requireStat(actor, "speed"), whole);
  },
  async saves(scratch) {
    const actor = scratch.actor("victim");
    for (const kind of ["fort", "reflex", "treatInjury", "strength"] as const) {
      const stat = requireStat(actor, statFor(kind));
      const roll = await activeSystem().check(actor, { kind, dc: 15, bonus: 2, interactive: false });
      const bonus = roll && (roll.total ?? 0) - (naturalOf(roll) ?? 0);
      expectSame(`${kind}: the bonus rolled`, bonus, 2 + (kind === "strength" ? Math.floor((stat - 10) / 2) : stat));
    }
  },
  async attack(scratch) {
    const [item, { attack }] = [weaponOf(scratch), await specimen()];
    if (!attack) throw new Skipped("noAttack");
    // The system would attack the user's real targets.
    if (game.user.targets.size) throw new Skipped("targets");
    expectSame("the weapon's chart", activeSystem().weapon(item)?.chart, "slashing");
    const isIt = (message: unknown): message is ChatMessage.Implementation =>
      message instanceof ChatMessage && message.speaker.actor === item.actor?.id;
    const makeWhisper = (message: unknown): unknown =>
      isIt(message) && message.updateSource({ whisper: [game.user.id], ...flagFields(MARK, true) });
    const [message] = await withHooks(["preCreateChatMessage"], makeWhisper, () =>
      expectHook("createChatMessage", isIt, () => attack(item)),
    );
    if (!isIt(message)) return;
    // An adapter may need a moment to read the damage.
    const request = await waitFor("the adapter's report", () => readRequest(message));
    const [shot] = request !== "newer" && request.kind === "attack" ? request.attack.shots : [];
    const facts = shot?.kind === "rollHigh" ? [shot.natural, shot.total, shot.parts[0]?.type] : null;
    const [roll] = message.rolls;
    expectSame("[d20, total, damage type] reported", facts, [roll && naturalOf(roll), roll?.total, "slashing"]);
    await waitFor("the writer's answer", () => !isWaiting(message), DICE_TIMEOUT_MS);
    expectSame("the writer's answer", rawFlag(message, "done"), true);
  },
  ...pf2eChecks(),
};
