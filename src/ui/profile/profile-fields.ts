// The kinds of field that an actor's and an item's profile share.
import { t, words } from "../../foundry/text.js";
import { usualGrip } from "../../systems/grips.js";
import type { Zone } from "../../rules/charts/types.js";
import { type Grip, GRIPS } from "../../rules/hands/hindrance.js";
import { nameOf } from "../../rules/lines.js";
import { Refusal } from "../../rules/refusal.js";
import { readValue } from "../../systems/given.js";
import { ACTOR_PATHS } from "../../systems/paths.js";
import type { Value } from "../../systems/profile.js";
import { activeSystem } from "../../systems/registry.js";
import { boxField, buttonField, type Field, selectField, textField, wholeNumber } from "../form.js";

type Profiled = Actor.Implementation | Item.Implementation;
type Armor = Record<string, number>;
type Note = Pick<Field<never>, "hint" | "fault" | "placeholder">;

/** A field's name with its label. */
export const labelled = (name: string): [string, string] => [name, t(`profile.field.${name}`)];

/** The "Default" choice, labelled with the value that then applies. */
export const byDefault = (value: string): [null, string] => [null, t("profile.default", { value })];

/** The actor's numbers that do something on this system, and any other that is `given`, so that it can be cleared. */
export function offeredStats(given: Record<string, unknown>): (typeof ACTOR_PATHS)[number][] {
  const { fixedStats = [] } = activeSystem();
  return ACTOR_PATHS.filter((key) => key in given || !fixedStats.includes(key));
}

/** A record with one key set, or without it. */
export function withEntry<Entry>(
  record: Record<string, Entry>,
  key: string,
  entry: Entry | null,
): Record<string, Entry> {
  if (entry !== null) return { ...record, [key]: entry };
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

/** Yes, no, or whatever the system says. */
export function yesNoField<Profile>(
  name: string,
  value: boolean | null,
  fallback: boolean,
  write: (value: boolean | null) => Profile,
): Field<Profile> {
  const word = (yes: boolean): string => t(yes ? "form.yes" : "form.no");
  return selectField(
    labelled(name),
    value,
    [byDefault(word(fallback)), [true, word(true)], [false, word(false)]],
    write,
  );
}

/** Which hands an item takes. */
export function gripField(item: Item.Implementation, grip: Grip | null): Field<{ grip: Grip | null }> {
  const choices = GRIPS.map((id): [Grip, string] => [id, t(`profile.grip.${id}`)]);
  const usual = byDefault(t(`profile.grip.${usualGrip(item)}`));
  return selectField(labelled("grip"), grip, [usual, ...choices], (picked) => ({ grip: picked }));
}

/** The note that `read` returns, or its refusal as the field's error. */
export function noteOf(read: () => Note): Note {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return { fault: error.message };
    throw error;
  }
}

/** A field for a number or a data path, with the value that it resolves to. `fallback` applies while it is empty. */
export function valueField<Profile>(
  label: [string, string],
  document: Profiled,
  value: Value | undefined,
  fallback: () => number | null,
  write: (value: Value | null) => Profile,
): Field<Profile> {
  const note = noteOf(() => {
    if (typeof value === "number") return {};
    if (value) return { hint: t("profile.resolves", { value: readValue(document, value) }) };
    const number = fallback();
    return { placeholder: number === null ? t("profile.unset") : t("profile.default", { value: number }) };
  });
  const field = textField(label, String(value ?? ""), (entry) => {
    if (!entry) return write(null);
    const number = Number(entry.replace("−", "-"));
    if (Number.isFinite(number)) return write(number);
    // A wrong path is refused here, before it can stop a hit.
    readValue(document, entry);
    return write(entry);
  });
  return { ...field, ...note };
}

/** A checkbox and an armour value for each zone. The first edit copies `fallback` into the profile. */
export function armorFields<Profile>(
  zones: readonly Zone[],
  own: Armor | null,
  fallback: () => Armor,
  write: (armor: Armor | null) => Profile,
): Field<Profile>[] {
  const armor = own ?? fallback();
  const fields = zones.flatMap((zone) => {
    const name = words(nameOf("zone", zone));
    const label = t("profile.av", { zone: name });
    const set = (value: number | null): Profile => write(withEntry(armor, zone.id, value));
    const value = textField([`av.${zone.id}`, label], String(armor[zone.id] ?? ""), (entry) =>
      set(entry ? wholeNumber(entry, label, 0, 1000) : null),
    );
    return [
      boxField([`armor.${zone.id}`, name], zone.id in armor, (on) => set(on ? 0 : null)),
      { ...value, type: "number" as const, bare: true, placeholder: t("profile.avShort") },
    ];
  });
  return own ? [...fields, buttonField(labelled("resetArmor"), () => write(null))] : fields;
}
