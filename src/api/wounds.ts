// The API's calls that change wounds. Their arguments come from macros, so each is checked.
import * as v from "valibot";
import * as actions from "../play/actions/index.js";
import { SURGEON_LIMIT } from "../play/actions/patient.js";
import { ledgerOf } from "../play/actors/ledger.js";
import { viewPatient } from "../play/actors/patients.js";
import { actorsOnlyOn } from "../play/actors/wounded-index.js";
import { checkedAs } from "../play/sync/outbox.js";
import { between } from "../rules/fields.js";
import { Refusal } from "../rules/refusal.js";
import { TREATMENTS } from "../rules/wounds/treatment-kinds.js";
import { refusalOf, treatmentsFor } from "../rules/wounds/treatments.js";
import { activeSystem } from "../systems/registry.js";
import { actorFrom, tokenOrActorFrom, wounds } from "./actors.js";

const optionalText = v.optional(v.string());

export async function inflictCritical(target: unknown, options: unknown): Promise<void> {
  const types = Object.keys(activeSystem().damageTypes());
  const damageType = types.length ? v.optional(v.picklist(["", ...types])) : optionalText;
  const schema = v.strictObject({
    chart: v.string(),
    damage: v.optional(v.union([v.string(), v.number()])),
    damageType,
    location: optionalText,
    row: optionalText,
    name: optionalText,
  });
  await actions.inflictCritical(tokenOrActorFrom(target, "target"), checkedAs(schema, options ?? {}));
}

export async function treat(patient: unknown, options: unknown = {}): Promise<void> {
  const actor = actorFrom(patient);
  const schema = v.strictObject({
    healer: v.optional(v.unknown()),
    surgeon: v.optional(
      v.strictObject({ bonus: between(-SURGEON_LIMIT, SURGEON_LIMIT), ranks: between(0, SURGEON_LIMIT) }),
    ),
    wound: optionalText,
    treatment: v.optional(v.picklist(TREATMENTS), "treat"),
  });
  const { healer, surgeon, wound, treatment } = checkedAs(schema, options);
  const state = viewPatient(actor);
  const bleeding = (id: string | null): number => wounds(actor).find((info) => info.id === id)?.bleed ?? 0;
  const [option] = (state ? treatmentsFor(state) : [])
    .filter(({ kind, harm }) => kind === treatment && (!wound || !harm || harm === wound))
    .sort((a, b) => bleeding(b.harm) - bleeding(a.harm));
  if (!option) throw state ? refusalOf(state, treatment, wound ?? null) : new Refusal("refused.noSuchTreatment");
  await actions.treat(actor, option, healer ? actorFrom(healer, "healer") : null, { surgeon });
}

export const heal = async (patient: unknown, wound?: string): Promise<void> =>
  actions.healHarm(actorFrom(patient), wound ?? null);

/** Restores the Luck of one actor, or of everyone. */
export async function restoreLuck(actor?: unknown): Promise<void> {
  if (!game.user.isGM) throw new Refusal("refused.gmOnly");
  const actors =
    actor === undefined ? [...game.actors, ...game.scenes.contents.flatMap(actorsOnlyOn)] : [actorFrom(actor)];
  for (const each of actors) if (ledgerOf(each).luckSpent) await actions.editLedger(each, { luckSpent: 0 });
}
