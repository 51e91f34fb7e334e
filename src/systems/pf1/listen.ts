// pf1's hooks: its attacks, its Apply buttons, healing and rest.
import * as v from "valibot";
import { update } from "../../foundry/documents.js";
import { readRecord, recordFields, UNREADABLE } from "../../foundry/records.js";
import { count, text } from "../../rules/fields.js";
import { guardButtons } from "../d20/buttons.js";
import { watchHealing } from "../d20/healing.js";
import { asNumber, at, numberAt } from "../data.js";
import { chosenActors, type ExpectChange, pointsOf, watchChanges } from "../outside-changes.js";
import { replacedBy, shotsOf } from "../shots.js";
import type { AttackReport, Host } from "../types.js";
import { pf1Hooks } from "./api.js";
import { hinderAttacks } from "./hindrance.js";
import { changeIn } from "./hit-points.js";
import { readUse } from "./report.js";

/** On pf1's card: which use it shows, and which shot each of its attacks became. */
const noteSchema = v.object({ use: text, rows: v.array(v.nullable(count)) });

function noteOn(message: ChatMessage.Implementation): v.InferOutput<typeof noteSchema> | null {
  const note = readRecord(message, "pf1", noteSchema);
  return note === UNREADABLE ? null : note;
}

/** Reads each action use in pf1's hook, and keeps the report until the use's message is created. */
function reportAttacks(host: Host): void {
  const waiting = new Map<string, AttackReport>();
  const hindered = hinderAttacks(host);
  pf1Hooks().on("pf1PreDisplayActionUse", (use) => {
    host.guard(() => {
      const reading = readUse(use, hindered(use));
      if (!reading) return;
      const id = foundry.utils.randomID();
      waiting.set(id, reading.report);
      Object.assign(use.shared.chatData, recordFields("pf1", { use: id, rows: reading.rows }));
    });
  });
  Hooks.on("preCreateChatMessage", (message) => {
    host.guard(() => {
      const id = noteOn(message)?.use ?? "";
      const report = waiting.get(id);
      waiting.delete(id);
      if (report) host.tag(message, report);
    });
  });
}

function heals(actor: Actor.Implementation, changes: object, options: object): boolean {
  if (at(options, "pf1.action") === "rest") return false;
  // pf1 turns a new value into its offset from the maximum.
  return ["hp", "vigor", "wounds"].some((pool) => {
    const path = `system.attributes.${pool}.offset`;
    return (numberAt(changes, path) ?? -Infinity) > (numberAt(actor, path) ?? 0);
  });
}

/** The index of the shot to which an Apply button belongs; null for damage that is no attack of ours. */
function shotAt(message: ChatMessage.Implementation, button: HTMLElement): number | null {
  const row = Number(button.closest<HTMLElement>("[data-index]")?.dataset.index);
  return noteOn(message)?.rows[row] ?? null;
}

/** For a click on an Apply button, whose value is negative for healing. */
function reportApplied(expectChange: ExpectChange, message: ChatMessage.Implementation, button: HTMLElement): void {
  const offered = asNumber(button.dataset.value);
  if (!offered || button.dataset.tags?.includes("nonlethal")) return;
  const index = shotAt(message, button);
  const shots = shotsOf(message.id).filter((_, other) => other === index);
  expectChange(chosenActors(), (change, actor) => ({ points: pointsOf(offered, change), ...replacedBy(shots, actor) }));
}

/** pf1 carries out a number that is typed into a token's bar itself, and its hook does not name the actor. */
function reportBar(host: Host, expectChange: ExpectChange): void {
  Hooks.on("modifyTokenAttribute", ({ attribute, value, isDelta }) => {
    const isHitPoints = attribute === "attributes.hp" || attribute === "attributes.vigor";
    host.guard(() => isDelta && isHitPoints && expectChange([null], () => ({ points: -value })));
    return true;
  });
}

export function listen(host: Host): void {
  reportAttacks(host);
  const expectChange = watchChanges(host, changeIn);
  guardButtons(
    host,
    '[data-action="applyDamage"]',
    (message, button) => {
      const shot = shotAt(message, button);
      const owner = shot === null ? "system" : host.rulings(message)[shot];
      return owner === "ours" || (owner === "systemNoCritical" && button.dataset.type === "critical");
    },
    (message, button) => reportApplied(expectChange, message, button),
  );
  reportBar(host, expectChange);
  watchHealing(host, heals);
  pf1Hooks().on("pf1ActorRest", (actor, { hours }) => {
    void host.guard(async () => {
      const fields = hours >= 8 ? host.care(actor, "rested") : {};
      if (Object.keys(fields).length) await update(actor, fields);
    });
  });
}
