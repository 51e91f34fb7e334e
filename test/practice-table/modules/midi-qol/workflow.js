// One use of an attack, as a chain of states. Source: src/module/Workflow.ts of 13.0.65 and 14.6.12.
// Templates, saves, other activities and the GM's confirmation are left out.
import { callAwaited, executeAsGm, NoGmConnected } from "./calls.js";
import { showCard } from "./card.js";
import { damageDetail, processDamageRoll } from "./damage.js";
import { doReactions, effectsToApply } from "./reactions.js";
import { configSettings, isV14, ownSetting } from "./settings.js";

/** Source: src/module/lib/tokenDocumentSet.ts, as Workflow.ts uses it. */
class TokenDocumentSet extends Set {
  get documents() {
    return [...this].map(({ document }) => document);
  }
}

const tokenSet = (tokens) => (isV14() ? new TokenDocumentSet(tokens) : new Set(tokens));

const SUSPEND = null;

export class Workflow {
  /** By the UUID of their card. Only the client that made the attack has its workflow. */
  static workflows = new Map();

  isCritical = false;
  isFumble = false;
  suspended = false;
  hitTargets = tokenSet();
  hitTargetsEC = tokenSet();
  targets = tokenSet(game.user.targets);

  constructor(activity, card, rollOptions, workflowOptions = {}) {
    const { actor, item } = activity;
    Object.assign(this, { activity, actor, item, rollOptions, workflowOptions, itemCardUuid: card.uuid });
    this.tokenUuid = (actor.token ?? actor.getActiveTokens()[0]?.document)?.uuid;
    Workflow.workflows.set(card.uuid, this);
  }

  get autoRollDamage() {
    return this.workflowOptions.autoRollDamage ?? ownSetting("autoRollDamage", "gmAutoDamage");
  }

  get chatCard() {
    return fromUuidSync(this.itemCardUuid);
  }

  /** Runs states until one suspends. A listener that returns false ends the roll, and an error ends the workflow. */
  async performState(first) {
    this.suspended = false;
    try {
      for (let next = first; next !== SUSPEND; next = await this[`WorkflowState_${next}`]()) {
        const left = !this.state || (await callAwaited(`midi-qol.post${this.state}`, this));
        if (!left || !(await callAwaited(`midi-qol.pre${next}`, this))) next = "RollFinished";
        this.state = next;
      }
      this.suspended = true;
    } catch (error) {
      this.state = "Failed";
      console[error instanceof NoGmConnected ? "warn" : "error"](`midi-qol | performState: ${error.stack}`);
    }
  }

  async WorkflowState_WaitForAttackRoll() {
    if (this.workflowOptions.autoRollAttack ?? ownSetting("autoRollAttack", "gmAutoAttack"))
      void this.activity.rollAttack({ workflow: this });
    return SUSPEND;
  }

  async WorkflowState_AttackRollComplete() {
    const { autoCheckHit, autoCompleteWorkflow } = configSettings();
    const { attackRoll } = this;
    Object.assign(this, { isCritical: attackRoll.isCritical, isFumble: attackRoll.isFumble });
    await callAwaited("midi-qol.preCheckHits", this);
    if (autoCheckHit !== "none") {
      await this.checkHits();
      await callAwaited("midi-qol.hitsChecked", this);
    }
    await showCard(this);
    await callAwaited("midi-qol.AttackRollComplete", this);
    const allMissed = autoCheckHit !== "none" && !this.hitTargets.size && this.targets.size > 0;
    if (!allMissed || this.autoRollDamage === "always" || !autoCompleteWorkflow) return "WaitForDamageRoll";
    return isV14() ? "ApplyDynamicEffects" : "RollFinished";
  }

  /** `coverBonus` on a token's flags stands for the cover that Midi works out from walls and tokens. */
  async checkHits() {
    const attackTotal = this.attackRoll.total;
    this.hitDisplayData = {};
    for (const token of this.targets) {
      const { actor, document } = token;
      const cover = actor.statuses.has("coverTotal") ? Infinity : (document.flags["midi-qol"]?.coverBonus ?? 0);
      const ac = () => actor.system.attributes.ac.value + cover;
      const reaches = () => !this.isFumble && cover < Infinity && (attackTotal >= ac() || this.isCritical);
      if (reaches()) await doReactions(token, "isHit");
      const { success, fail } = actor.flags["midi-qol"]?.grants?.attack ?? {};
      if (fail?.all) this.isCritical = false;
      const isHit = !fail?.all && (!!success?.all || reaches());
      if (isHit) this.hitTargets.add(token);
      this.hitDisplayData[document.uuid] = { ac: ac(), attackTotal, isHit };
    }
  }

  async WorkflowState_WaitForDamageRoll() {
    if (!this.activity.damage.parts.length) return "WaitForSaves";
    const mode = this.autoRollDamage;
    if (mode === "always" || (mode === "onHit" && (this.hitTargets.size || !this.targets.size)))
      void this.activity.rollDamage({ workflow: this });
    return SUSPEND;
  }

  /** Every later roll gets the first one's properties. */
  async setDamageRolls(rolls) {
    for (const { options } of rolls.slice(1))
      options.properties = [...(options.properties ?? []), ...(rolls[0].options.properties ?? [])];
    for (const { options } of rolls) options["midi-qol"] = { rollType: "defaultDamage" };
    this.damageRolls = rolls;
    this.damageDetail = damageDetail(rolls);
  }

  async WorkflowState_ConfirmRoll() {
    return "DamageRollStarted";
  }

  /** The macros that the actor's flag names each return `{ damageRoll, damageType }`, or nothing. */
  async WorkflowState_DamageRollStarted() {
    const [like] = this.damageRolls;
    this.bonusDamageRolls = [];
    for (const name of this.actor.flags.dnd5e?.DamageBonusMacro?.split(",") ?? []) {
      const bonus = await game.macros.getName(name.trim()).execute({ workflow: this });
      const options = { type: bonus?.damageType ?? like.options.type, "midi-qol": { rollType: "bonusDamage" } };
      if (bonus) this.bonusDamageRolls.push(await new like.constructor(bonus.damageRoll, {}, options).evaluate());
    }
    this.bonusDamageDetail = damageDetail(this.bonusDamageRolls);
    return "DamageRollComplete";
  }

  async WorkflowState_DamageRollComplete() {
    await callAwaited("midi-qol.DamageRollComplete", this);
    await showCard(this);
    return this.isFumble ? "ApplyDynamicEffects" : "WaitForSaves";
  }

  async WorkflowState_WaitForSaves() {
    return "SavesComplete";
  }

  async WorkflowState_SavesComplete() {
    return "AllRollsComplete";
  }

  async WorkflowState_AllRollsComplete() {
    if (this.damageDetail?.length) await processDamageRoll(this);
    return "ApplyDynamicEffects";
  }

  async WorkflowState_ApplyDynamicEffects() {
    const actors = [...this.hitTargets].map(({ actor }) => actor);
    const data = effectsToApply(this.activity, actors);
    if (configSettings().autoItemEffects !== "off" && data.effects.length) await executeAsGm("applyEffects", data);
    return "RollFinished";
  }

  async WorkflowState_RollFinished() {
    await callAwaited("midi-qol.RollComplete", this);
    return "Completed";
  }

  async WorkflowState_Completed() {
    return SUSPEND;
  }
}
