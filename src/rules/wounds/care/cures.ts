// What a kit or a spell does to a patient's harms. Any hit points that it restores are the game system's business.
import { same } from "../../ids.js";
import { placeName } from "../describe.js";
import {
  type DraftOptions,
  isDefeated,
  isDown,
  type PatientDraft,
  removeHarms,
  startDraft,
  tell,
  tellSupplied,
  woundsOf,
} from "../draft.js";
import { bleedOf } from "../flow.js";
import type { Harm } from "../harm.js";
import { harmName, rulesOf } from "../kinds/index.js";
import type { Patient } from "../patient.js";
import { closeWound, healHarms, mend, wake } from "../recovery.js";
import { hasBreak, knit } from "./breaks.js";
import type { Cure } from "./records.js";

function dressWounds(draft: PatientDraft): void {
  for (const wound of woundsOf(draft).filter(bleedOf)) {
    wound.state = "stopGap";
    tell(draft, "stopGap", { place: placeName(wound) });
  }
}

function cureWounds(draft: PatientDraft): void {
  for (const wound of woundsOf(draft)) {
    const place = placeName(wound);
    Object.assign(wound, { internal: false, bruised: false, clocks: wound.clocks.filter(({ certain }) => certain) });
    delete wound.operation;
    if (wound.stuck) {
      tell(draft, "cure.stuck", { place, weapon: wound.stuck.weapon });
      continue;
    }
    closeWound(wound);
    const lasting = rulesOf(wound).maims(wound);
    if (!lasting && !wound.clocks.length && !wound.pinned) {
      healHarms(draft, (harm) => harm === wound);
      tell(draft, "healed", { place });
      continue;
    }
    tell(draft, wound.clocks.length ? "cure.certain" : lasting ? "cure.lasting" : "closed", { place });
    if (lasting) continue;
    wound.slow = 0;
    if (hasBreak(wound)) knit(draft, wound);
  }
  if (draft.ledger.tallies.length) tell(draft, "cure.zones");
  draft.ledger.tallies = [];
  if (wake(draft)) tell(draft, "wakes");
}

function cureKinds(draft: PatientDraft, kinds: Harm["kind"][]): void {
  const cured = draft.harms.filter(({ kind }) => kinds.includes(kind));
  for (const harm of cured) tell(draft, "cure.harm", { harm: harmName(harm) });
  removeHarms(draft, (harm) => cured.includes(harm));
}

function restoreParts(draft: PatientDraft): void {
  cureKinds(draft, ["fingers", "limb", "eyes"]);
  const ruined = woundsOf(draft).filter((wound) => hasBreak(wound) || rulesOf(wound).maims(wound));
  for (const wound of ruined) {
    if (hasBreak(wound)) knit(draft, wound);
    if (wound.permanent && wound.slow) {
      wound.slow = 0;
      tell(draft, "cure.speed", { place: placeName(wound) });
    }
    wound.permanent = false;
  }
  if (ruined.length) mend(draft);
}

const EFFECTS: Record<Cure, (draft: PatientDraft) => void> = {
  stopGap: dressWounds,
  wounds: cureWounds,
  restoration: (draft) => cureKinds(draft, ["coma", "paralysis", "disfigured"]),
  parts: restoreParts,
};

/** All that a cure can change. */
const curable = ({ harms, ledger }: Patient): unknown[] => [harms, ledger.tallies, ledger.causes];

/** Applies an item's cure. It tells nothing where there is nothing to cure, as with the dead. */
export function applyCure(draft: PatientDraft, cure: Cure, item: string): void {
  // A healing spell is used before its hit points are applied, so one who is only defeated still counts.
  if (isDown(draft) && !isDefeated(draft)) return;
  const [told, before] = [draft.lines.length, structuredClone(curable(draft))];
  tellSupplied(draft, "cure.used", { item });
  EFFECTS[cure](draft);
  if (same(before, curable(draft))) draft.lines.length = told;
}

export function wouldCure(patient: Patient, cure: Cure, options: DraftOptions): boolean {
  const trial = startDraft(patient, options);
  applyCure(trial, cure, "");
  return trial.lines.length > 0;
}
