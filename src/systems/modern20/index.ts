// The adapter for Modern20, the d20 Modern system, in the newer of its two code generations.
import { update } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { inHand } from "../d20/weapons.js";
import { at } from "../data.js";
import generic from "../generic/index.js";
import type { GameSystem } from "../types.js";
import { creature, equipped, isShield, stat, touchDefense } from "./creature.js";
import defaults from "./defaults.js";
import { immuneTo, preview } from "./defenses.js";
import { grip } from "./grip.js";
import { deadAt, hitPoints, setHitPoints } from "./hit-points.js";
import { listen } from "./listen.js";
import { afterDamage } from "./massive-damage.js";
import { penaltyChanges } from "./penalty.js";
import { usualAttack, weapon } from "./weapon.js";

const DAMAGE_TYPES = [
  "ballistic",
  "bludgeoning",
  "piercing",
  "slashing",
  "acid",
  "cold",
  "electricity",
  "fire",
  "sonic",
];

const modern20: GameSystem = {
  ...generic,
  ...defaults,
  id: "modern20",
  // Its saves go by their total alone.
  naturalSaves: false,
  listen,
  warnings: () => (at(CONFIG.Actor.dataModels, "hero") ? [{ key: "system.olderModern20" }] : []),

  hitPoints,
  deadAt,
  stat,
  touchDefense,
  creature,
  immuneTo,
  weapon,
  usualAttack,
  damageTypes: () => Object.fromEntries(DAMAGE_TYPES.map((type) => [type, t(`system.damageType.${type}`)])),

  preview,
  setHitPoints,
  afterDamage,

  penalty: (actor, penalty) => ({ changes: penaltyChanges(actor, penalty) }),
  grip,
  held(actor, side) {
    const shield = equipped(actor, "armor").find(isShield);
    return inHand(side, equipped(actor, "weapon"), shield, (item) => grip(item) === "both");
  },
  setHeld: (item, held) => update(item, { "system.equipped": held }),
};

export default modern20;
