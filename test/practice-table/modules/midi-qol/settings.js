// The settings that the stand-in obeys. It runs in Node too.

/** Out of the box Midi automates nothing. Source: `ConfigSettings` in src/module/settings.ts of 14.6.12. */
export const DEFAULTS = {
  autoRollAttack: false,
  autoRollDamage: "none",
  autoFastForward: [],
  gmAutoAttack: false,
  gmAutoDamage: "none",
  gmAutoFastForward: [],
  gmAttackDamageCards: false,
  autoCheckHit: "none",
  autoApplyDamage: "none",
  autoItemEffects: "off",
  autoCompleteWorkflow: true,
  doReactions: "all",
  gmDoReactions: "all",
  reactionTimeout: 10,
  singleDamageCalculation: true,
  enforceDeathSaves: false,
};

/** What its quick settings for automatic rolls and damage set. Source: 12.4's apps/ConfigPanel.ts, in 14's shape. */
export const AUTOMATION = {
  autoRollAttack: true,
  autoRollDamage: "onHit",
  autoFastForward: ["attack", "damage"],
  gmAutoAttack: true,
  gmAutoDamage: "onHit",
  gmAutoFastForward: ["attack", "damage"],
  autoCheckHit: "all",
  autoApplyDamage: "yesCard",
  autoItemEffects: "applyRemove",
};

export const configSettings = () => ({ ...DEFAULTS, ...game.settings.get("midi-qol", "ConfigSettings") });

/** One of the settings that GMs and players have apart. */
export const ownSetting = (players, gms) => configSettings()[game.user.isGM ? gms : players];

export const isV14 = () => Number.parseInt(game.modules.get("midi-qol").version) >= 14;
