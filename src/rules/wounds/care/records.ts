// What is stored of cures and operations.
import * as v from "valibot";
import { amount, flag } from "../../fields.js";

/** What an item can cure. `restoration` is coma, paralysis and Charisma, and `parts` what is lost or ruined for good. */
export const CURES = ["stopGap", "wounds", "restoration", "parts"] as const;
export type Cure = (typeof CURES)[number];

/** The latest operation on a harm. Its times are on the patient's clock. */
export const operationSchema = v.object({
  /** When it ends. Null once it has failed. */
  until: v.nullable(amount),
  /** When the next one may begin. */
  retry: amount,
  succeeds: flag,
  /** Whether its surgeon has the ranks to prevent a Physical Flaw. */
  specialist: flag,
});
export type Operation = v.InferOutput<typeof operationSchema>;
