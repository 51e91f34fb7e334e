// Takes a hit's damage off a patient, or as much of it as has not been taken yet.
import { knocksOut, type Receipt } from "../../hits/consequence.js";
import { giveBack, noLoss, takePoints } from "../bleeding.js";
import { checkDefeat, endCauses, isDefeated, type PatientDraft, strain } from "../draft.js";
import { applyFall, type Blow, fallOf, pointsThatArrive, revertFall } from "./dying.js";
import type { HpLoss } from "../patient.js";

/** Takes damage that is not bleeding. Returns what it cost. */
export function hurt(draft: PatientDraft, points: number): HpLoss {
  const loss = takePoints(draft, points);
  checkDefeat(draft);
  strain(draft, "hurt");
  return { ...loss, under: 0 };
}

function lessen(draft: PatientDraft, points: number, receipt: Receipt): void {
  const loss = receipt.toll;
  const temp = Math.min(loss.temp, points);
  const hp = Math.min(loss.hp, points - temp);
  giveBack(draft, { ...noLoss(), hp: loss.hp - hp, temp: loss.temp - temp });
  Object.assign(loss, { hp, temp });
  receipt.points = points;
}

/** Brings the patient from the damage on `receipt` to that of `blow`, and updates the receipt. */
export function applyDamage(draft: PatientDraft, blow: Blow, receipt: Receipt): void {
  const { fall, toll } = receipt;
  const wasMerciful = knocksOut(receipt.done);
  if (blow.points === receipt.points && blow.merciful === wasMerciful) return;
  // What happens at 0 hit points goes by the whole blow, so it is taken back and dealt again.
  if (fall || blow.merciful !== wasMerciful) {
    lessen(draft, 0, receipt);
    if (fall) revertFall(draft, fall, blow.hit);
    endCauses(draft, ({ reason }) => reason === "defeated" && !isDefeated(draft));
    delete receipt.fall;
  }
  if (blow.points <= receipt.points) return lessen(draft, blow.points, receipt);

  const rest = { ...blow, points: blow.points - receipt.points };
  const now = fallOf(draft, rest);
  const more = hurt(draft, pointsThatArrive(draft, rest));
  applyFall(draft, now, blow.hit);
  toll.hp += more.hp;
  toll.temp += more.temp;
  Object.assign(receipt, { points: blow.points }, now && { fall: now });
}
