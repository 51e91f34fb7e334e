// Everything that a user can ask of the writer. A request travels on a chat message: the server vouches for its
// author, and the log keeps it until a GM is there.
import * as v from "valibot";
import { count, flag, text } from "../../rules/fields.js";
import { amendmentSchema } from "../../rules/hits/amendment.js";
import { attackSchema } from "../../rules/hits/attack.js";
import { storedRollsSchema } from "../../rules/hits/card.js";
import { CURES } from "../../rules/wounds/care/records.js";
import { DECISIONS } from "../../rules/wounds/decisions.js";
import { harmSchema } from "../../rules/wounds/harm.js";
import { ledgerSchema } from "../../rules/wounds/patient.js";
import { TREATMENTS } from "../../rules/wounds/treatment-kinds.js";
import { handOverRequest } from "./hand-over.js";

const onHit = { card: text, hit: text };
const onActor = { actor: text };

export const requestSchema = v.variant("kind", [
  /** `source` is the message that holds the roll, where that is not the request's own. */
  v.object({
    kind: v.literal("attack"),
    attack: attackSchema,
    source: v.optional(text),
    second: v.optional(v.object(onHit)),
  }),
  /** The message's roll answers this check. */
  v.object({ kind: v.literal("check"), ...onHit, key: text, check: text }),
  /** `rounds` is each combat's round, by its id, when the sender asked. */
  v.object({
    kind: v.literal("amend"),
    ...onHit,
    amendment: amendmentSchema,
    /** From a GM who was shown a preview: the revision that it began from, and the hit's dice after it. */
    rolled: v.optional(v.object({ revision: count, draws: storedRollsSchema })),
    rounds: v.optional(v.record(text, count)),
  }),
  v.object({ kind: v.literal("rollAll"), card: text }),
  handOverRequest,
  /** The message's roll is the treatment's check, if it has one. */
  v.object({
    kind: v.literal("treat"),
    ...onActor,
    treatment: v.picklist(TREATMENTS),
    harm: v.nullable(text),
    healer: v.nullable(text),
    /** The ranks of a hospital's surgeon, who has no actor. Only a GM gives them. */
    ranks: v.optional(count),
  }),
  /** `item` is the name of the kit or spell that `healer` used. `secret` says that it was not used in public. */
  v.object({
    kind: v.literal("cure"),
    cure: v.picklist(CURES),
    item: text,
    healer: v.nullable(text),
    patients: v.array(text),
    secret: flag,
  }),
  v.object({ kind: v.literal("putHarm"), ...onActor, harm: harmSchema, isNew: flag }),
  v.object({ kind: v.literal("heal"), ...onActor, harm: v.nullable(text) }),
  v.object({
    kind: v.literal("editLedger"),
    ...onActor,
    changes: v.object({
      blood: v.optional(count),
      tallies: v.optional(ledgerSchema.entries.tallies),
      luckSpent: v.optional(count),
    }),
  }),
  v.object({ kind: v.literal("decide"), ...onActor, decision: v.picklist(DECISIONS) }),
  /** For everyone whose time is held. */
  v.object({ kind: v.literal("decideAll"), decision: v.picklist(["run", "treated"]) }),
  v.object({ kind: v.literal("rally"), ...onActor }),
  v.object({ kind: v.literal("endMelee"), ...onActor }),
  /** Undoes one row of a notice: bleeding, a treatment, a healing by hand, or a death. */
  v.object({ kind: v.literal("undoTick"), notice: text, row: count }),
]);
export type Request = v.InferOutput<typeof requestSchema>;
export type RequestOf<Kind extends Request["kind"]> = Extract<Request, { kind: Kind }>;
