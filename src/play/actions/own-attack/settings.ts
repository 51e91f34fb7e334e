// The settings of our own Attack button.
import { getSetting, registerSetting } from "../../../foundry/settings.js";

export const KINDS = ["rollUnder", "rollHigh", "rep"] as const;
export type AttackKind = (typeof KINDS)[number];

/** The client setting that holds the Attack dialog's last choices. */
export const LAST_ATTACKS = "lastAttacks";

export function registerAttackSettings(): void {
  const choices = Object.fromEntries(["auto", ...KINDS].map((kind) => [kind, `HOUSE_DAMAGE.attack.kinds.${kind}`]));
  registerSetting("attackKind", { config: true, type: String, default: "auto", choices });
  registerSetting(LAST_ATTACKS, { scope: "client", config: false, type: Object, default: {} });
}

/** The kind of attack that this world plays; null where the GM leaves it to each weapon. */
export const worldKind = (): AttackKind | null => KINDS.find((kind) => kind === getSetting("attackKind")) ?? null;
