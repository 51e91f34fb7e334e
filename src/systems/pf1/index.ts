// The adapter for Pathfinder 1e, in the data shapes of its versions 10 and 11.
import { update } from "../../foundry/documents.js";
import { afterDefenses, isImmune } from "../d20/defenses.js";
import { inHand } from "../d20/weapons.js";
import { listAt, numberAt, textAt } from "../data.js";
import generic from "../generic/index.js";
import type { GameSystem, Stat } from "../types.js";
import { check } from "./check.js";
import { setCondition } from "./conditions.js";
import { grip } from "./grip.js";
import { cures, reportCures, reportsUse } from "./cures.js";
import { deadAt, hitPoints, setHitPoints } from "./hit-points.js";
import { listen } from "./listen.js";
import { penaltyBuff } from "./penalty.js";
import { creature, defenses, equipped } from "./traits.js";
import { usualAttack, weapon } from "./weapon.js";

const STAT_PATHS: Partial<Record<Stat, string>> = {
  str: "abilities.str.total",
  con: "abilities.con.total",
  defense: "attributes.ac.normal.total",
  fort: "attributes.savingThrows.fort.total",
  reflex: "attributes.savingThrows.ref.total",
  treatInjury: "skills.hea.mod",
  surgeryRanks: "skills.hea.rank",
  speed: "attributes.speed.land.total",
};

const pf1: GameSystem = {
  ...generic,
  id: "pf1",
  // Wounds slow the speed on its sheet.
  fixedStats: ["hp", "maxHp", "speed"],
  listen(host) {
    listen(host);
    reportCures(host);
  },

  hitPoints,
  deadAt,
  stat(actor, stat) {
    const value = STAT_PATHS[stat] ? numberAt(actor.system, STAT_PATHS[stat]) : null;
    return stat === "speed" && value !== null ? Math.max(0, value) : value;
  },
  touchDefense: (actor) => numberAt(actor, "system.attributes.ac.touch.total"),
  creature,
  immuneTo: (actor, type, properties = []) => isImmune(defenses(actor), { type, properties }),
  weapon,
  usualAttack,
  cures,
  reportsUse,
  damageTypes: () =>
    Object.fromEntries(
      listAt(globalThis, "pf1.registry.damageTypes").map((type) => [textAt(type, "id"), textAt(type, "name")]),
    ),

  preview: (actor, damage) => afterDefenses(damage, defenses(actor)),
  setHitPoints,

  // The rules' conditions have pf1's own ids.
  hasCondition: (actor, condition) => actor.statuses.has(condition),
  setCondition,
  penalty: penaltyBuff,
  grip,
  held(actor, side) {
    const shield = equipped(actor, "equipment").find((item) => textAt(item, "system.subType") === "shield");
    return inHand(side, equipped(actor, "weapon"), shield, (item) => grip(item) === "both");
  },
  setHeld: (item, held) => update(item, { "system.equipped": held }),

  check: (actor, request) => check(pf1, actor, request),
};

export default pf1;
