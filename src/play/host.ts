// What House Damage offers to a game system's adapter, on the roller's client.
import { gmIds, post } from "../foundry/chat.js";
import { actorAt, update } from "../foundry/documents.js";
import { lazy, MODULE_ID } from "../foundry/module.js";
import { rawFlag, recordFields } from "../foundry/records.js";
import { getSetting, registerSetting, setSetting } from "../foundry/settings.js";
import { messageOf, notify, reasonOf, t } from "../foundry/text.js";
import { type Attack, MOST_SHOTS, type Shot } from "../rules/hits/attack.js";
import { ordinaryDamageOwner, staysWithSystem } from "../rules/hits/damage-owner.js";
import type { DamageOwner } from "../rules/hits/outcome.js";
import { cardIdFor, deriveId } from "../rules/ids.js";
import { Refusal } from "../rules/refusal.js";
import { cureOf } from "../systems/cures.js";
import { actorProfile, itemProfile } from "../systems/profile.js";
import { activeSystem } from "../systems/registry.js";
import type { AttackReport, Fields, Host } from "../systems/types.js";
import { hinder } from "./actors/hands.js";
import { careOf } from "./actors/ledger.js";
import { isTracked } from "./actors/wounded-index.js";
import { summaryOf } from "./chat/card-summary.js";
import { checked, gmIsThere, readRequest } from "./sync/outbox.js";
import { currentCharts } from "./world/charts.js";
import { currentOptions } from "./world/settings.js";
import { weaponOf } from "./world/weapons.js";

function atRepFigure({ target }: Shot): boolean {
  const actor = target && actorAt(target);
  return !!actor && actorProfile(actor).repFigure;
}

/** The fields that put an attack on its message; null for one that stays with the system. */
function tagFor({ item, weapon: defaults, weaponByType, spellAttack, shots, ...rest }: AttackReport): Fields | null {
  const weapon = weaponOf(item, defaults);
  const byType = !!spellAttack && Object.hasOwn(currentCharts().byDamageType, defaults.damageType);
  const assigned = byType || (!!item && !!itemProfile(item).chart);
  const charts = weaponByType?.map((typed) => {
    const { chart, canSever } = weaponOf(item, { ...typed, name: "" });
    return { type: typed.damageType, chart, canSever };
  });
  const attack: Attack = {
    ...rest,
    weapon,
    shots: shots.map((shot) =>
      shot.kind === "rollHigh" ? { ...shot, exempt: shot.exempt && !assigned, ...(charts && { charts }) } : shot,
    ),
  };
  if (attack.shots.every((shot) => shot.kind === "rollHigh" && staysWithSystem(shot, weapon) && !atRepFigure(shot)))
    return null;
  if (shots.length > MOST_SHOTS) {
    notify("warn", t("tooManyTargets", { most: MOST_SHOTS, count: shots.length }));
    return null;
  }
  const fields = recordFields("request", checked({ kind: "attack", attack }));
  gmIsThere();
  return fields;
}

function rulings(message: ChatMessage.Implementation): DamageOwner[] {
  const request = readRequest(message);
  if (!request || request === "newer" || request.kind !== "attack") return [];
  const summary = summaryOf(game.messages.get(cardIdFor(message.id ?? "")));
  if (summary) return summary.rulings;
  // It was refused, or its card has been deleted, and with it the way to undo the hit.
  if (rawFlag(message, "done")) return [];
  // Until the card is there, a hit that may yet be a critical is ours.
  const { weapon, shots } = request.attack;
  const options = currentOptions();
  return shots.map((shot) => {
    if (shot.kind !== "rollHigh" || atRepFigure(shot)) return "ours";
    const byTotal = weapon.chart === "bullet" && shot.total >= options.firearmTotal && !("degreeShift" in shot);
    const threat = shot.critical || shot.confirmation !== null || byTotal;
    return options.criticalCharts && threat && !staysWithSystem(shot, weapon)
      ? "ours"
      : ordinaryDamageOwner(shot, { weapon, options });
  });
}

const told = new Set<string>();

/** Whispers an error to the GMs, once. It may have happened on a player's client. */
function tellGms(error: unknown): void {
  const reason = messageOf(error);
  console.error(error);
  if (told.has(reason)) return;
  told.add(reason);
  post({ text: { key: "failed.system", data: { reason: reasonOf(error) } }, whisper: gmIds(), flags: {} }).catch(
    console.error,
  );
}

const cureActions = lazy(() => import("./actions/cure.js"));

export const host: Host = {
  tag(message, report) {
    const fields = tagFor(report);
    if (fields) message.updateSource(fields);
  },
  async attach(message, report) {
    try {
      const fields = tagFor(report);
      if (fields) await update(message, fields);
    } catch (error) {
      tellGms(error);
    }
  },
  rulings,
  hinder,
  care: (actor, kind) => (isTracked(actor) ? { [`flags.${MODULE_ID}.care.${kind}`]: careOf(actor)[kind] + 1 } : {}),
  used(item, use = {}) {
    if (!cureOf(item)) return;
    cureActions()
      .then(({ cureWith }) => cureWith(item, use))
      .catch((error: unknown) => (error instanceof Refusal ? notify("warn", error.message) : tellGms(error)));
  },
  guard(work) {
    try {
      const result = work();
      if (result instanceof Promise) result.catch(tellGms);
      return result;
    } catch (error) {
      tellGms(error);
      return undefined;
    }
  },
};

export function registerWarningSetting(): void {
  registerSetting("warned", { config: false, type: String, default: "" });
}

/** Whispers the adapter's warnings to the GMs, once for as long as they stay the same. */
export async function warnAboutSystem(): Promise<void> {
  const text = activeSystem().warnings();
  // The digest must not depend on the language of the GM who writes.
  const digest = text.length ? deriveId(JSON.stringify(text)) : "";
  if (getSetting("warned") === digest) return;
  if (text.length) await post({ text, whisper: gmIds(), flags: {} });
  await setSetting("warned", digest);
}
