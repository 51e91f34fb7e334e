// What we assume of Midi-QOL and of Automated Animations. These checks are made only where that module is active.
import { flagFields } from "../foundry/records.js";
import { foreignSetting } from "../foundry/settings.js";
import { t } from "../foundry/text.js";
import { sum } from "../rules/dice.js";
import { at, listAt } from "../systems/data.js";
import { cardOf, flatRoll, moveToFront, NO_TYPE, type Workflow } from "../systems/dnd5e/midi/shapes.js";
import { midiLacks, midiSupport } from "../systems/dnd5e/midi/support.js";
import { actor5e, config5e, type Damage5e, item5e } from "../systems/dnd5e/shapes.js";
import { expectSame, Skipped, waitFor, withHooks } from "./check.js";
import { type Checks, MARK, type Scratch } from "./scratch.js";

/** Midi waits for 3D dice. */
const WORKFLOW_TIMEOUT_MS = 20_000;

const WITHOUT_DIALOGS = {
  autoRollAttack: true,
  autoRollDamage: "always",
  fastForwardAttack: true,
  fastForwardDamage: true,
  targetConfirmation: "none",
};

/** Attacks nobody through Midi, as a whisper. `atDamage` is called where the bridge gives its number. */
async function runWorkflow(scratch: Scratch, atDamage: (workflow: Workflow) => Promise<void>): Promise<Workflow> {
  const actor = scratch.actor("attacker");
  const item = actor.items.getName(t("selfTest.scratch.weapon"));
  const activity = item && item5e(item).system.activities?.getByType("attack")[0];
  if (!activity) throw new Skipped("earlier");
  if (game.user.targets.size) throw new Skipped("targets");

  let finished: Workflow | undefined;
  const isOurs = (workflow: Workflow): boolean => workflow.actor.uuid === actor.uuid;
  const listeners = {
    "midi-qol.preDamageRollStarted": (workflow: Workflow) => (isOurs(workflow) ? atDamage(workflow) : undefined),
    "midi-qol.preRollFinished": (workflow: Workflow) => void (isOurs(workflow) && (finished = workflow)),
  };
  const makeWhisper = (message: unknown): unknown =>
    message instanceof ChatMessage &&
    message.speaker.actor === actor.id &&
    message.updateSource({ whisper: [game.user.id], ...flagFields(MARK, true) });
  // The typings accept only core's hooks.
  const ids = Object.entries(listeners).map(([hook, body]) => [hook, Hooks.on(hook as never, body as never)] as const);
  try {
    return await withHooks(["preCreateChatMessage"], makeWhisper, async () => {
      await activity.use({ midiOptions: { workflowOptions: { ...WITHOUT_DIALOGS } } }, { configure: false });
      return waitFor("midi-qol.preRollFinished", () => finished, WORKFLOW_TIMEOUT_MS);
    });
  } finally {
    for (const [hook, id] of ids) Hooks.off(hook as never, id);
  }
}

const MIDI_CHECKS: Checks = {
  midiVersion() {
    expectSame("[support, what MidiQOL lacks]", [midiSupport(), midiLacks()], ["supported", []]);
    expectSame(`the damage type "${NO_TYPE}"`, NO_TYPE in config5e().damageTypes, true);
  },
  async midiWorkflow(scratch) {
    if (midiSupport() !== "supported") throw new Skipped("earlier");
    const workflow = await runWorkflow(scratch, async (running) => {
      // If Midi did not wait for this hook, it would be past its damage by now.
      await new Promise((resolve) => setTimeout(resolve, 200));
      const [roll] = running.damageRolls ?? [];
      const damage = { points: 99, type: "fire", properties: [], direct: false };
      if (roll) await running.setDamageRolls([await flatRoll(roll, damage)]);
    });
    const detail = listAt(workflow, "damageDetail").map((entry) => [at(entry, "value"), at(entry, "type")]);
    expectSame("workflow.damageDetail", detail, [[99, "fire"]]);
    expectSame("workflow.attackRoll.total", typeof workflow.attackRoll?.total, "number");
    expectSame("workflow.itemCardUuid", cardOf(workflow)?.isAuthor, true);
  },
  async midiCalculation(scratch) {
    if (midiSupport() !== "supported") throw new Skipped("earlier");
    const hook = "dnd5e.preCalculateDamage";
    const entries: Damage5e[] = [{ value: 10, type: "slashing", properties: new Set() }];
    const options = { multiplier: 1, midi: { uncannyDodge: true } };
    const addTen = (_actor: unknown, damages: unknown, given: unknown): unknown =>
      given === options && Array.isArray(damages) && damages.push({ ...entries[0], value: 10 });
    const taken = await withHooks([hook], addTen, async () => {
      moveToFront(hook);
      return actor5e(scratch.actor("victim")).calculateDamage(entries, options) || [];
    });
    expectSame("10 damage and our 10, with Uncanny Dodge", sum(taken.map(({ value }) => value)), 10);
  },
};

const ANIMATION_CHECKS: Checks = {
  animations() {
    expectSame(
      "AutomatedAnimations.playAnimation",
      typeof at(globalThis, "AutomatedAnimations.playAnimation"),
      "function",
    );
    if (game.system.id !== "dnd5e") return;
    expectSame("the setting playonDamageCore", typeof foreignSetting("autoanimations", "playonDamageCore"), "boolean");
  },
};

export const neighbourChecks = (): Checks => ({
  ...(midiSupport() !== "absent" && MIDI_CHECKS),
  ...(game.modules.get("autoanimations")?.active && ANIMATION_CHECKS),
});
