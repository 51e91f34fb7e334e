// The adapter for any game system: what the profile and the world's paths say, and core's own statuses and dice.
import { update } from "../../foundry/documents.js";
import { totalOf } from "../../rules/hits/attack.js";
import { givenValue } from "../given.js";
import type { GameSystem } from "../types.js";
import { plainCheck } from "./check.js";
import { hasCondition, setCondition } from "./conditions.js";
import { afterLoss, hitPoints, setHitPoints } from "./hit-points.js";
import { speedChanges } from "./speed.js";

const generic: Required<GameSystem> = {
  id: "generic",
  marginChart: true,
  naturalSaves: true,
  effects: true,
  harmItem: () => null,
  degrees: false,
  doublesDice: false,
  fixedStats: [],

  // It has no attacks to report: they come from our own button, the API and the chat log's context menu.
  listen: () => undefined,
  warnings: () => [],

  hitPoints,
  deadAt: () => null,
  stat: () => null,
  touchDefense: () => null,
  creature: (actor) => ({
    body: "biped",
    armor: "none",
    armorItem: null,
    bloodless: false,
    immuneToCriticals: false,
    immuneToConditions: [],
    npc: !actor.hasPlayerOwner,
  }),
  immuneTo: () => false,
  weapon: () => ({
    chart: null,
    missile: false,
    canSever: false,
    tooShort: false,
    natural: false,
    penetration: 1,
    damageType: "",
  }),
  usualAttack: () => null,
  cures: () => null,
  reportsUse: () => false,
  damageTypes: () => ({}),
  rememberDamageType: () => Promise.resolve(),
  damageFeatures: () => [],
  legendaryResistance: () => null,

  preview: (_actor, damage) => totalOf(damage),
  // Through `this`, so that an adapter which has its own hit points or resistances can keep this method.
  async deal(actor, damage, stamp) {
    const before = this.hitPoints(actor);
    if (!before) return update(actor, stamp({ value: 0, temp: 0, max: 0 }));
    const after = afterLoss(before, this.preview(actor, damage), this.deadAt(actor) === null ? 0 : -Infinity);
    await this.setHitPoints(actor, after, stamp(after));
  },
  setHitPoints,
  afterDamage: () => Promise.resolve(),

  hasCondition,
  setCondition,
  penalty: (actor, penalty) => ({ changes: speedChanges(actor, penalty, givenValue(actor, "speed")?.path ?? null) }),
  grip: () => "lead",
  held: () => null,
  setHeld: () => Promise.resolve(),

  check(actor, request) {
    return plainCheck(this, actor, request);
  },
};

export default generic;
