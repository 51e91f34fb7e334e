// Operations. One is rolled as it begins, takes hours, and has its effect when they are over.
import { DAY, HOUR, placeName, span } from "../describe.js";
import { type PatientDraft, removeHarms, tell, tellSupplied } from "../draft.js";
import { stopsWithSurgery } from "../flow.js";
import { type Clock, type Harm, harmsOf, type Wound } from "../harm.js";
import { closeWound, mend } from "../recovery.js";
import type { Treatment } from "../treatment-kinds.js";
import type { Operation } from "./records.js";

/** The die for an operation's hours. */
export const SURGERY_DIE = 4;

/** The treatments that are operations, and the kind of harm that each is for. */
export const OPERATIONS: Partial<Record<Treatment["kind"], Harm["kind"]>> = {
  surgery: "wound",
  reattach: "fingers",
  plastic: "disfigured",
};

export const isOperation = (kind: Treatment["kind"]): boolean => kind in OPERATIONS;

export const inSurgery = ({ operation }: Harm): boolean => !!operation && operation.until !== null;

/** A wound's death clocks, without those that wait for the outcome of its surgery. */
export const runningClocks = (wound: Wound): Clock[] =>
  wound.clocks.filter((clock) => !inSurgery(wound) || !stopsWithSurgery(clock));

/** The harms that an operation is for. Plastic surgery takes every disfigurement that has not had its try. */
export const operatedOn = (harms: Harm[], { harm }: Pick<Treatment, "harm">): Harm[] =>
  harms.filter(({ id, kind, operation }) => !operation && (harm === null ? kind === "disfigured" : id === harm));

export function preventFlaw(draft: PatientDraft, wound: Wound): void {
  const flaw = harmsOf(draft.harms, "flaw").find(({ hit, preventable }) => preventable && hit === wound.hit);
  if (!flaw) return;
  removeHarms(draft, (harm) => harm === flaw);
  tell(draft, "done.specialist");
}

/** What a successful operation does. */
export function completeOperation(draft: PatientDraft, harms: Harm[], specialist: boolean): void {
  for (const wound of harmsOf(harms, "wound")) {
    closeWound(wound);
    wound.internal = false;
    wound.clocks = wound.clocks.filter((clock) => !stopsWithSurgery(clock));
    tell(draft, "operated", { place: placeName(wound) });
    if (specialist) preventFlaw(draft, wound);
    mend(draft);
  }
  for (const hand of harmsOf(harms, "fingers")) {
    hand.fingers = hand.fingers.filter(({ fit }) => !fit);
    removeHarms(draft, (harm) => harm === hand && !hand.fingers.length);
    tell(draft, "done.reattach");
  }
  if (!harmsOf(harms, "disfigured").length) return;
  removeHarms(draft, (harm) => harm.kind === "disfigured" && harms.includes(harm));
  tell(draft, "done.plastic");
}

export function beginOperation(
  draft: PatientDraft,
  harms: Harm[],
  hours: number,
  outcome: Pick<Operation, "succeeds" | "specialist">,
): void {
  const { age } = draft.ledger;
  const until = age + hours * HOUR;
  // Severed fingers do not keep for a day, so their own deadline limits the tries.
  for (const harm of harms) harm.operation = { ...outcome, until, retry: harm.kind === "fingers" ? until : age + DAY };
  tellSupplied(draft, "surgeryBegins", { time: span(hours, "hours") });
}

/** Ends the operations whose hours are over, and forgets the failures that are a day old. */
export function endOperations(draft: PatientDraft): void {
  const { age } = draft.ledger;
  const isOver = ({ operation }: Harm): boolean => (operation?.until ?? Infinity) <= age;
  for (let first = draft.harms.find(isOver); first?.operation; first = draft.harms.find(isOver)) {
    const { kind, operation } = first;
    const together = (harm: Harm): boolean =>
      kind === "disfigured" && harm.kind === kind && isOver(harm) && harm.operation?.succeeds === operation.succeeds;
    const harms = draft.harms.filter((harm) => harm === first || together(harm));
    for (const harm of harms) {
      if (operation.succeeds) delete harm.operation;
      else harm.operation = { ...operation, until: null };
    }
    if (operation.succeeds) completeOperation(draft, harms, operation.specialist);
    else if (first.kind === "wound") tell(draft, "surgeryFails.wound", { place: placeName(first) });
    else tell(draft, kind === "fingers" ? "surgeryFails.fingers" : "surgeryFails.plastic");
  }
  for (const harm of draft.harms) if ((harm.operation?.retry ?? Infinity) <= age) delete harm.operation;
}
