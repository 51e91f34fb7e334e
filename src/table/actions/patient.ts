// What a user can do for a patient.
import { audienceOf } from "../../foundry/chat.js";
import { Refusal, t } from "../../foundry/text.js";
import type { Harm } from "../../rules/wounds/harm.js";
import type { Treatment } from "../../rules/wounds/treatments.js";
import { activeSystem } from "../../systems/registry.js";
import { aliasOf } from "../names.js";
import { thisMoment } from "../moment.js";
import { isPending, sendRequest } from "../outbox.js";
import { viewPatient } from "../patients.js";
import type { RequestOf } from "../request.js";
import { vetTreatment } from "../treatment.js";
import { ask, refuse, requireGm } from "./ask.js";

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
  let treatment;
  try {
    ({ treatment } = vetTreatment(patient, request, game.user, thisMoment()));
  } catch (error) {
    refuse(error);
  }
  const { check, dc } = treatment;
  if (check === null || dc === null) return ask(request);
  const roll = await activeSystem().check(helper, { kind: check, dc, bonus: 0, interactive });
  const flavor = t("flavor.treat", { treatment: t(`treatment.${kind}.label`), patient: aliasOf(actor), dc });
  if (roll) await sendRequest(request, { rolls: [roll], flavor, alias: aliasOf(helper), ...audienceOf() });
}

/** Adds a harm whose id is empty, or replaces the one with its id. */
export const putHarm = (actor: Actor.Implementation, harm: Harm): Promise<void> =>
  ask({
    kind: "putHarm",
    actor: actor.uuid,
    harm: { ...harm, id: harm.id || foundry.utils.randomID() },
    isNew: !harm.id,
  });

/** Heals one harm, or with null all of them, along with the blood lost and the zones' damage. */
export async function healHarm(actor: Actor.Implementation, harm: string | null): Promise<void> {
  requireGm();
  await ask({ kind: "heal", actor: actor.uuid, harm });
}

export const editLedger = (actor: Actor.Implementation, changes: RequestOf<"editLedger">["changes"]): Promise<void> =>
  ask({ kind: "editLedger", actor: actor.uuid, changes });

export const decide = (actor: Actor.Implementation, decision: RequestOf<"decide">["decision"]): Promise<void> =>
  ask({ kind: "decide", actor: actor.uuid, decision });

export const rally = (actor: Actor.Implementation): Promise<void> => ask({ kind: "rally", actor: actor.uuid });

export const endMelee = (actor: Actor.Implementation): Promise<void> => ask({ kind: "endMelee", actor: actor.uuid });

export const undoTick = (notice: Message, row: number): Promise<void> =>
  ask({ kind: "undoTick", notice: notice.id ?? "", row });
