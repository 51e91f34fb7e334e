// What a user can do for a patient.
import { audienceOf } from "../../foundry/chat.js";
import type { Word } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { secondsToWait } from "../../rules/wounds/care/progress.js";
import type { Harm } from "../../rules/wounds/harm.js";
import type { Treatment } from "../../rules/wounds/treatment-kinds.js";
import { activeSystem } from "../../systems/registry.js";
import { aliasOf } from "../actors/names.js";
import { viewPatient } from "../actors/patients.js";
import { checkTreatment } from "../handlers/treatment.js";
import { isPending, sendRequest } from "../sync/outbox.js";
import type { RequestOf } from "../sync/request.js";
import { readClock } from "../world/clock.js";
import { requireGm, submit } from "./submit.js";

type Message = ChatMessage.Implementation;

/** A hospital's surgeon, who has no actor. */
export interface Surgeon {
  bonus: number;
  ranks: number;
}

/** The highest bonus, and the most ranks, that one can have. */
export const SURGEON_LIMIT = 100;

/** The bonus is for medicine only, and not for pulling a weapon out. */
function rollAsSurgeon({ bonus }: Surgeon, check: Treatment["check"], allowInteractive: boolean): Promise<Roll> {
  const added = check === "treatInjury" && bonus ? ` ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : "";
  return new Roll(`1d20${added}`).evaluate({ allowInteractive });
}

/** Tries a treatment. Without a healer or a surgeon the patient treats themself. */
export async function treat(
  actor: Actor.Implementation,
  { kind, harm }: Pick<Treatment, "kind" | "harm">,
  healer: Actor.Implementation | null,
  { interactive = false, surgeon = null }: { interactive?: boolean; surgeon?: Surgeon | null } = {},
): Promise<void> {
  const patient = viewPatient(actor);
  if (!patient) throw new Refusal("refused.unreadable", { name: aliasOf(actor) });
  const helper = healer ?? actor;
  if (surgeon) requireGm();
  const by = surgeon ? { healer: null, ranks: surgeon.ranks } : { healer: helper.uuid };
  const request: RequestOf<"treat"> = { kind: "treat", actor: actor.uuid, treatment: kind, harm, ...by };
  if (isPending((other) => other.kind === "treat" && other.healer === by.healer))
    throw new Refusal("refused.stillWaiting");
  const { treatment } = checkTreatment(patient, request, game.user, readClock());
  const { check, dc } = treatment;
  if (check === null || dc === null) return submit(request);
  // A hospital's bill is the patient's to pay.
  const roller = check === "wealth" ? null : surgeon;
  const roll = await (roller
    ? rollAsSurgeon(roller, check, interactive)
    : activeSystem().check(helper, { kind: check, dc, bonus: 0, interactive }));
  const alias: Word = roller ? { key: "recovery.surgeon.name" } : aliasOf(helper);
  const flavor: Word = {
    key: "flavor.treat",
    data: { treatment: { key: `treatment.${kind}.label` }, patient: aliasOf(actor), dc },
  };
  if (roll) await sendRequest(request, { rolls: [roll], flavor, alias, ...audienceOf() });
}

/** Moves the world clock on, to when a harm's surgery ends or can be tried again, or its break knits. */
export async function waitFor(actor: Actor.Implementation, id: string): Promise<void> {
  requireGm();
  const patient = viewPatient(actor);
  const harm = patient?.harms.find((each) => each.id === id);
  const seconds = patient && harm && secondsToWait(patient, harm);
  if (!seconds) throw new Refusal("refused.notAsked");
  // After a rewind, time counts only from where it had got to.
  await game.time.advance(seconds + Math.max(0, patient.ledger.world - game.time.worldTime));
}

/** Adds a harm whose id is empty, or replaces the one with its id. */
export const putHarm = (actor: Actor.Implementation, harm: Harm): Promise<void> =>
  submit({
    kind: "putHarm",
    actor: actor.uuid,
    harm: { ...harm, id: harm.id || foundry.utils.randomID() },
    isNew: !harm.id,
  });

/** Heals one harm, or with null all of them, along with the blood lost and the zones' damage. */
export async function healHarm(actor: Actor.Implementation, harm: string | null): Promise<void> {
  requireGm();
  await submit({ kind: "heal", actor: actor.uuid, harm });
}

export const editLedger = (actor: Actor.Implementation, changes: RequestOf<"editLedger">["changes"]): Promise<void> =>
  submit({ kind: "editLedger", actor: actor.uuid, changes });

export const decide = (actor: Actor.Implementation, decision: RequestOf<"decide">["decision"]): Promise<void> =>
  submit({ kind: "decide", actor: actor.uuid, decision });

export const decideAll = (decision: RequestOf<"decideAll">["decision"]): Promise<void> =>
  submit({ kind: "decideAll", decision });

export const rally = (actor: Actor.Implementation): Promise<void> => submit({ kind: "rally", actor: actor.uuid });

export const endMelee = (actor: Actor.Implementation): Promise<void> => submit({ kind: "endMelee", actor: actor.uuid });

export const undoTick = (notice: Message, row: number): Promise<void> =>
  submit({ kind: "undoTick", notice: notice.id ?? "", row });
