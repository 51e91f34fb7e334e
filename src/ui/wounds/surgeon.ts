// A hospital's surgeon, whom the GM makes up from a bonus and ranks.
import { t } from "../../foundry/text.js";
import { type Surgeon, SURGEON_LIMIT } from "../../play/actions/patient.js";
import { signed } from "../../rules/lines.js";
import { ask } from "../ask.js";
import { type Option, wholeNumber } from "../form.js";

/** The ids in the list of healers: of the surgeon who was last typed in, and of the entry that asks for another. */
export const SURGEON = "surgeon";
export const NEW_SURGEON = "newSurgeon";

/** One surgeon serves all patients, until the GM types another or reloads. */
let latest: Surgeon | null = null;

export const latestSurgeon = (): Surgeon | null => latest;

export function surgeonOptions(): Option[] {
  if (!game.user.isGM) return [];
  const label = latest && t("recovery.surgeon.picked", { bonus: signed(latest.bonus), ranks: latest.ranks });
  return [...(label ? [{ id: SURGEON, label }] : []), { id: NEW_SURGEON, label: t("recovery.surgeon.new") }];
}

/** False if the dialog was dismissed. */
export async function askForSurgeon(): Promise<boolean> {
  const labels = { bonus: t("recovery.surgeon.bonus"), ranks: t("recovery.surgeon.ranks") };
  const { bonus, ranks } = latest ?? { bonus: 12, ranks: 10 };
  const typed = await ask({
    title: t("recovery.surgeon.name"),
    hint: t("recovery.surgeon.hint"),
    fields: [
      { name: "bonus", label: labels.bonus, value: bonus },
      { name: "ranks", label: labels.ranks, value: ranks },
    ],
    ok: t("recovery.surgeon.ok"),
  });
  if (!typed) return false;
  latest = {
    bonus: wholeNumber(typed.bonus ?? "", labels.bonus, -SURGEON_LIMIT, SURGEON_LIMIT),
    ranks: wholeNumber(typed.ranks ?? "", labels.ranks, 0, SURGEON_LIMIT),
  };
  return true;
}
