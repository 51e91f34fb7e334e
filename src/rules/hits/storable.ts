// Checks an outcome before anything is written. A record that breaks its schema could never be read again.
import * as v from "valibot";
import { Refusal } from "../refusal.js";
import { damageSchema } from "./attack.js";
import { consequenceSchema } from "./consequence.js";
import type { Outcome } from "./outcome.js";

function requireValid(schema: v.GenericSchema, record: unknown): void {
  const issue = v.safeParse(schema, record, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const field = String(issue.path?.findLast(({ key }) => typeof key === "string")?.key);
  const value = issue.received;
  if (issue.type !== "max_value") throw new Refusal("unstorable.value", { field, value });
  throw new Refusal("unstorable.tooHigh", { field, value, limit: String(issue.requirement) });
}

/** Refuses an outcome whose damage or consequences could not be stored. */
export function requireStorable({ damage, consequences }: Outcome): void {
  for (const part of damage) requireValid(damageSchema, part);
  for (const each of [...consequences.target, ...consequences.attacker]) requireValid(consequenceSchema, each);
}
