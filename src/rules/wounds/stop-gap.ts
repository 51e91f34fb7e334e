// A stop-gap that gives way, and taking that back.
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
    tolls.push({ ...(tolls.find((toll) => toll.id === source) ?? noLoss()), id: `${source}.${hit}` });
  }
}

/** Has the stop-gap hold after all, and gives back what the wound has bled since `hit` reopened it. */
export function holdAfterAll(draft: PatientDraft, id: string, hit: string): void {
  const { ledger } = draft;
  for (const wound of woundsOf(draft)) if (wound.id === id && wound.state === "open") wound.state = "stopGap";
  for (const source of lossIdsOf(id)) {
    const [now, then] = [source, `${source}.${hit}`].map((wanted) => ledger.tolls.find((toll) => toll.id === wanted));
    ledger.tolls = ledger.tolls.filter((toll) => toll !== then);
    if (!now || !then) continue;
    const since = noLoss();
    for (const key of LOSS_KEYS) since[key] = Math.max(0, now[key] - then[key]);
    refund(draft, source, since);
  }
}
