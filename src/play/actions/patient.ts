// What a user can do for a patient.
import { audienceOf } from "../../foundry/chat.js";
import { t } from "../../foundry/text.js";
import { Refusal } from "../../rules/refusal.js";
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

/** Tries a treatment. Without a healer the patient treats themself. */
export async function treat(
  actor: Actor.Implementation,
  { kind, harm }: Pick<Treatment, "kind" | "harm">,
  healer: Actor.Implementation | null,
  { interactive = false } = {},
): Promise<void> {
  const patient = viewPatient(actor);
  if (!patient) throw new Refusal("refused.unreadable", { name: aliasOf(actor) });
  const helper = healer ?? actor;
  const request: RequestOf<"treat"> = { kind: "treat", actor: actor.uuid, treatment: kind, harm, healer: helper.uuid };
  if (isPending((other) => other.kind === "treat" && other.healer === helper.uuid))
    throw new Refusal("refused.stillWaiting");
  const { treatment } = checkTreatment(patient, request, game.user, readClock());
  const { check, dc } = treatment;
  if (check === null || dc === null) return submit(request);
  const roll = await activeSystem().check(helper, { kind: check, dc, bonus: 0, interactive });
  const flavor = t("flavor.treat", { treatment: t(`treatment.${kind}.label`), patient: aliasOf(actor), dc });
  if (roll) await sendRequest(request, { rolls: [roll], flavor, alias: aliasOf(helper), ...audienceOf() });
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
