// Source: client/config.d.mts in the typings.
import { randomUniform } from "./dice/faces.js";
import { Roll } from "./dice/roll.js";
import { Die, TERMS } from "./dice/terms.js";
import { ActiveEffect } from "./documents/active-effect.js";
import { Actor, Item } from "./documents/actor.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Combat, Combatant } from "./documents/combat.js";
import { Scene, WallDocument } from "./documents/scene.js";
import { Folder, JournalEntry, Macro, RollTable, Setting } from "./documents/simple.js";
import { TokenDocument } from "./documents/token.js";
import { User } from "./documents/user.js";
import { MODES } from "./roll-modes.js";
import { isV14 } from "./setup.js";
import { statusList } from "./statuses.js";
import { strict } from "./strict.js";

export const DOCUMENTS = {
  ...{ ActiveEffect, Actor, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry },
  ...{ Macro, RollTable, Scene, Setting, TokenDocument, User, WallDocument },
};

/** Core's statuses that bear on a fight: id, name and icon. */
const STATUSES = [
  ["dead", "Dead", "skull"],
  ["unconscious", "Unconscious", "unconscious"],
  ["sleep", "Asleep", "sleep"],
  ["stun", "Stunned", "daze"],
  ["prone", "Prone", "falling"],
  ["restrain", "Restrained", "net"],
  ["paralysis", "Paralyzed", "paralysis"],
  ["blind", "Blind", "blind"],
  ["deaf", "Deaf", "deaf"],
  ["fear", "Frightened", "terror"],
  ["bleeding", "Bleeding", "blood"],
  ["invisible", "Invisible", "cowled"],
];

let statusEffects = statusList(STATUSES.map(([id, name, icon]) => ({ id, name, img: `icons/svg/${icon}.svg` })));

/** On the viewed scene, whose default level is the only one that the table views. */
function testCollision(from, to, { type, mode }) {
  if (type !== "move" || mode !== "any")
    throw new Error("The practice table tests only whether any wall stops a move.");
  return canvas.scene.walls.some((wall) => wall._stops(from, to, "defaultLevel0000"));
}

const documentConfigs = Object.values(DOCUMENTS).map((documentClass) => {
  const config = { documentClass, dataModels: {}, typeLabels: {} };
  return [documentClass.documentName, strict(`CONFIG.${documentClass.documentName}`, config)];
});

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(documentConfigs),
  Dice: strict("CONFIG.Dice", {
    rolls: [Roll],
    terms: { d: Die },
    termTypes: TERMS,
    randomUniform,
    ...(!isV14 && { rollModes: MODES }),
  }),
  Combat: Object.assign(documentConfigs.find(([name]) => name === "Combat")[1], { initiative: { formula: null } }),
  Canvas: strict("CONFIG.Canvas", { polygonBackends: { move: { testCollision } } }),
  debug: { hooks: false },
  sounds: { dice: "sounds/dice.wav" },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: { turnTime: 0, roundTime: 0 },
  get statusEffects() {
    return statusEffects;
  },
  set statusEffects(entries) {
    statusEffects = statusList(entries);
  },
});

Object.assign(CONFIG.ChatMessage, { batchSize: 100 }, isV14 && { modes: MODES });
