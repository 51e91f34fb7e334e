// The adapter for Pathfinder 2e, in its versions 7 and 8.
import { at, textAt } from "../data.js";
import generic from "../generic/index.js";
import type { GameSystem } from "../types.js";
import { check } from "./check.js";
import { hasCondition, setCondition } from "./conditions.js";
import { creature, stat } from "./creature.js";
import { cures } from "./cures.js";
import defaults from "./defaults.js";
import { afterDamage } from "./dying.js";
import { deal, hitPoints, setHitPoints } from "./hit-points.js";
import { immuneTo, isDamageType, preview } from "./iwr.js";
import { listen } from "./listen.js";
import { harmItem, penaltyEffect } from "./penalty.js";
import { grip, held, setHeld, weapon } from "./weapon.js";

const pf2e: GameSystem = {
  ...generic,
  ...defaults,
  id: "pf2e",
  // A natural 20 or 1 moves the degree of success by a step, which pf2e's own roll works out.
  naturalSaves: false,
  degrees: true,
  fixedStats: ["hp", "maxHp", "speed"],
  harmItem,
  listen,

  hitPoints: (actor) => hitPoints(actor),
  stat,
  creature,
  immuneTo,
  weapon,
  cures,
  damageTypes: () =>
    Object.fromEntries(
      Object.keys(at(CONFIG, "PF2E.damageTypes") ?? {})
        .filter(isDamageType)
        .map((type) => [type, game.i18n.localize(textAt(CONFIG, `PF2E.damageTypes.${type}`))]),
    ),

  preview,
  deal,
  setHitPoints,
  afterDamage,

  hasCondition,
  setCondition,
  penalty: penaltyEffect,
  grip,
  held,
  setHeld,

  check: (actor, request) => check(pf2e, actor, request),
};

export default pf2e;
