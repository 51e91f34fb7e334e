// pf1's hooks: its attacks, its Apply buttons, healing and rest.
import * as v from "valibot";
import { update } from "../../foundry/documents.js";
import { readRecord, recordFields, UNREADABLE } from "../../foundry/records.js";
import { count, text } from "../../rules/fields.js";
import { guardButtons } from "../d20/buttons.js";
import { watchHealing } from "../d20/healing.js";
import { at, numberAt } from "../data.js";
import type { AttackReport, Host } from "../types.js";
import { pf1Hooks } from "./api.js";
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
  pf1Hooks().on("pf1PreDisplayActionUse", (use) => {
    host.guard(() => {
      const reading = readUse(use);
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

export function listen(host: Host): void {
  reportAttacks(host);
  guardButtons(host, '[data-action="applyDamage"]', (message, button) => {
    const row = Number(button.closest<HTMLElement>("[data-index]")?.dataset.index);
    const shot = noteOn(message)?.rows[row] ?? null;
    const owner = shot === null ? "system" : host.rulings(message)[shot];
    return owner === "ours" || (owner === "systemNoCritical" && button.dataset.type === "critical");
  });
  watchHealing(host, heals);
  pf1Hooks().on("pf1ActorRest", (actor, { hours }) => {
    void host.guard(async () => {
      const fields = hours >= 8 ? host.care(actor, "rested") : {};
      if (Object.keys(fields).length) await update(actor, fields);
    });
  });
}
