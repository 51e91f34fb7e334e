// Reopens a stop-gapped wound, and undoes that.
import { noLoss, refund, LOSS_KEYS, lossId } from "./bleeding.js";
import { type PatientDraft, woundsOf } from "./draft.js";

const lossIdsOf = (wound: string): string[] => [lossId(wound, "bleed"), lossId(wound, "spray")];

/** Reopens a stop-gapped wound, and notes under the hit's id what it had bled until then. */
export function reopen(draft: PatientDraft, id: string, hit: string): void {
  const wound = woundsOf(draft).find((candidate) => candidate.id === id);
  if (wound?.state !== "stopGap") return;
  wound.state = "open";
  const { tolls } = draft.ledger;
  for (const source of lossIdsOf(id)) {
    tolls.push({ ...(tolls.find((loss) => loss.id === source) ?? noLoss()), id: `${source}.${hit}` });
  }
}

/** Restores the stop-gap, and refunds what the wound has bled since `hit` reopened it. */
export function undoReopen(draft: PatientDraft, id: string, hit: string): void {
  const { ledger } = draft;
  for (const wound of woundsOf(draft)) if (wound.id === id && wound.state === "open") wound.state = "stopGap";
  for (const source of lossIdsOf(id)) {
    const [now, then] = [source, `${source}.${hit}`].map((wanted) => ledger.tolls.find((loss) => loss.id === wanted));
    ledger.tolls = ledger.tolls.filter((loss) => loss !== then);
    if (!now || !then) continue;
    const since = noLoss();
    for (const key of LOSS_KEYS) since[key] = Math.max(0, now[key] - then[key]);
    refund(draft, source, since);
  }
}
