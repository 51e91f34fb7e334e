// How dnd5e configures, rolls and posts dice, with its hooks in their order.
// Source: module/dice/basic-roll.mjs, d20-roll.mjs and damage-roll.mjs.
import { capitalize } from "./config.js";
import { setOrigin } from "./message.js";

const { expandObject, getProperty } = foundry.utils;

const keysOf = (event) => ({ normal: !!event?.shiftKey, up: !!event?.altKey, down: !!event?.ctrlKey });

const modeKey = () => (game.release.generation >= 14 ? "messageMode" : "rollMode");

export class BasicRoll extends Roll {
  /** Asks for the choice that a held key would have made. Null when the dialog is closed. */
  static ask(config, title) {
    const buttons = this.choices(config).map((action) => ({
      action,
      label: capitalize(action),
      default: action === "normal",
    }));
    const content = "<p>How do you roll?</p>";
    const options = { classes: ["roll-configuration"], window: { title }, content, buttons, rejectClose: false };
    return foundry.applications.api.DialogV2.wait(options);
  }

  static async buildConfigure(config, dialog, message) {
    config.hookNames = [...(config.hookNames ?? []), ""];
    const names = config.hookNames.map(capitalize);
    for (const name of names) {
      if (Hooks.call(`dnd5e.preRoll${name}`, config, dialog, message) === false) return [];
      if (Hooks.call(`dnd5e.preRoll${name}V2`, config, dialog, message) === false) return [];
    }
    const keys = keysOf(config.event);
    dialog.configure ??= !Object.values(keys).includes(true);
    this.applyKeys(config, keys);

    const choice = dialog.configure ? await this.ask(config, dialog.options?.window?.title ?? "Roll") : undefined;
    if (choice) this.choose(config, choice);
    const rolls = (choice === null ? [] : config.rolls).map((roll, index) => {
      dialog.options?.buildConfig?.(config, roll, null, index);
      for (const name of names) Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index);
      roll.options.target ??= config.target;
      return this.fromConfig(roll);
    });
    const rollType = getProperty(message, "data.flags.dnd5e.roll.type");
    if (rollType) for (const roll of rolls) roll.options.rollType ??= rollType;

    for (const name of names) {
      if (Hooks.call(`dnd5e.post${name}RollConfiguration`, rolls, config, dialog, message) === false) return [];
    }
    return rolls;
  }

  static async buildEvaluate(rolls) {
    for (const roll of rolls) await roll.evaluate();
  }

  /** The message gets copies of the rolls, and the user's roll mode. */
  static async buildPost(rolls, config, message) {
    message.data = expandObject(message.data ?? {});
    const origin = config.event?.target.closest("[data-message-id]")?.dataset.messageId;
    if (origin) setOrigin(message.data, origin);
    if (!rolls.length || message.create === false) return;
    const data = { ...message.data, rolls: rolls.map((roll) => JSON.stringify(roll)) };
    message.document = await post(data, message.rollMode);
  }

  static async build(config, dialog, message) {
    const rolls = await this.buildConfigure(config, dialog, message);
    await this.buildEvaluate(rolls);
    await this.buildPost(rolls, config, message);
    return rolls;
  }
}

export const post = (data, mode = game.settings.get("core", modeKey())) =>
  ChatMessage.implementation.create(data, { [modeKey()]: mode });

export class D20Roll extends BasicRoll {
  static choices = () => ["advantage", "normal", "disadvantage"];

  static applyKeys(config, keys) {
    for (const { options } of config.rolls) {
      options.advantageMode = Number(!!config.advantage || keys.up) - Number(!!config.disadvantage || keys.down);
    }
  }

  static choose(config, choice) {
    for (const { options } of config.rolls)
      options.advantageMode = { advantage: 1, normal: 0, disadvantage: -1 }[choice];
  }

  /** Advantage is written as up to 5.2. Later versions say `adv` and `dis`, and their results look the same. */
  static fromConfig({ parts = [], data = {}, options }) {
    options.criticalSuccess ??= 20;
    options.criticalFailure ??= 1;
    const keep = { 1: "kh", 0: "", "-1": "kl" }[options.advantageMode];
    const lucky = options.halflingLucky ? "r1=1" : "";
    const die = `${keep ? 2 : 1}d20${lucky}${keep}${options.minimum ? `min${options.minimum}` : ""}`;
    return new this([die, ...parts].join(" + "), data, options);
  }

  get d20() {
    return this.dice[0];
  }

  get isCritical() {
    return this.d20.total >= this.options.criticalSuccess;
  }

  get isFumble() {
    return this.d20.total <= this.options.criticalFailure;
  }
}

export class DamageRoll extends BasicRoll {
  static choices = (config) => (config.critical?.allow === false ? ["normal"] : ["critical", "normal"]);

  static applyKeys(config, keys) {
    config.isCritical = (config.isCritical || keys.up) && !keys.down;
    for (const { options } of config.rolls) options.isCritical ??= config.isCritical;
  }

  static choose(config, choice) {
    config.isCritical = choice === "critical";
    for (const { options } of config.rolls) options.isCritical = config.isCritical;
  }

  static fromConfig({ parts, data, options }) {
    const formula = Roll.replaceFormulaData(parts.join(" + "), data, { missing: "0" });
    if (!options.isCritical) return new this(formula, data, options);
    const { bonusDice = 0, bonusDamage } = options.critical ?? {};
    const doubled = formula.replace(/(\d+)d/g, (_, count, at) => `${count * 2 + (at ? 0 : bonusDice)}d`);
    return new this(bonusDamage ? `${doubled} + ${bonusDamage}` : doubled, data, options);
  }

  get isCritical() {
    return this.options.isCritical === true;
  }
}
