// Midi's attack activity, which replaces dnd5e's and rolls without messages.
// Source: src/module/activities/AttackActivity.ts and MidiActivityMixin.ts.
import { configSettings, ownSetting } from "./settings.js";
import { Workflow } from "./workflow.js";

const skipsDialog = (kind, { event, workflow }) =>
  !!event?.shiftKey ||
  workflow.workflowOptions[kind === "attack" ? "fastForwardAttack" : "fastForwardDamage"] ||
  ownSetting("autoFastForward", "gmAutoFastForward").includes(kind);

/** A GM's private roll can have dnd5e's own message as well. */
function postsMessage() {
  const mode = game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode");
  return game.user.isGM && configSettings().gmAttackDamageCards && !mode.startsWith("public");
}

export const midiAttackActivity = (Base) =>
  class MidiAttackActivity extends Base {
    async use(usage = {}) {
      const results = await super.use({ ...usage, subsequentActions: false });
      if (!results) return results;
      usage.workflow = new Workflow(
        this,
        results.message,
        { attackMode: usage.attackMode },
        usage.midiOptions?.workflowOptions,
      );
      await usage.workflow.performState("WaitForAttackRoll");
      return results;
    }

    async rollAttack(config = {}, dialog = {}, message = {}) {
      const { workflow } = config;
      if (!workflow) return super.rollAttack(config, dialog, message);
      const process = { ...workflow.rollOptions, ...config };
      const spent = this.actor.items.get(this.item.ammunitionIds[0]);
      const rolls = await super.rollAttack(
        process,
        { configure: !skipsDialog("attack", config) },
        { create: postsMessage() },
      );
      if (!rolls) return null;
      const [attackRoll] = rolls;
      const { attackMode, ammunition } = attackRoll.options;
      Object.assign(workflow, { attackRoll, attackMode, ammunition: this.actor.items.get(ammunition) ?? spent });
      void workflow.performState("AttackRollComplete");
      return rolls;
    }

    /** If the roll is cancelled, as by a hook, the workflow waits on. */
    async rollDamage(config = {}, dialog = {}, message = {}) {
      const { workflow } = config;
      if (!workflow) return super.rollDamage(config, dialog, message);
      const { isCritical, attackMode, ammunition } = workflow;
      const process = { isCritical, attackMode, ammunition, ...config };
      const rolls = await super.rollDamage(
        process,
        { configure: !skipsDialog("damage", config) },
        { create: postsMessage() },
      );
      if (!rolls) return undefined;
      workflow.isCritical = rolls[0].isCritical;
      for (const { options } of rolls) options.properties = [...options.properties, this.getActionType(attackMode)];
      await workflow.setDamageRolls(rolls);
      void workflow.performState("ConfirmRoll");
      return rolls;
    }

    onChatAction(action, event, card) {
      const workflow = Workflow.workflows.get(card.uuid);
      const waitsFor = action === "rollAttack" ? "WaitForAttackRoll" : "WaitForDamageRoll";
      return workflow?.state === waitsFor ? this[action]({ event, workflow }) : this.use({ event });
    }
  };
