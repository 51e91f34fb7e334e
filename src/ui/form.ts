// Forms described as data, for `templates/fields.hbs`. Each field turns an entry into a change to the form's subject.
// Core's `formGroup` needs a DataField, and has no place for the reason why an entry was refused.
import { t } from "../foundry/text.js";
import { type DiceSum, MAX_DICE, readFormula } from "../rules/dice.js";
import { MAX_TEXT } from "../rules/fields.js";
import type { Word } from "../rules/lines.js";
import { Refusal } from "../rules/refusal.js";

export interface Option {
  id: string;
  label: string;
}

export interface Field<Subject> {
  name: string;
  label: string;
  type: "text" | "number" | "checkbox" | "select" | "button";
  value: string | boolean;
  options?: Option[];
  placeholder?: string;
  /** What the value resolves to, or the default that applies while it is empty. */
  hint?: string;
  /** Why the value cannot be used. */
  fault?: string;
  /** Whether the label is for screen readers alone. */
  bare?: boolean;
  /** Returns the subject with this entry applied. Throws a `Refusal` for a bad entry. */
  write(entry: string): Subject;
}

export interface Group<Subject> {
  id: string;
  title: string;
  hint?: string;
  /** A field to a row, two to a row, or as many as fit. */
  layout: "rows" | "pairs" | "inline";
  /** Whether it starts folded away. */
  folded?: boolean;
  fields: Field<Subject>[];
}

type Write<Subject, Value> = (value: Value) => Subject;
type Label = [name: string, label: string];

/** A whole number from an entry, or a refusal that names the field. */
export function wholeNumber(entry: string, label: Word, least = 0, most = 100_000): number {
  const number = entry === "" ? NaN : Number(entry);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw new Refusal("form.notWhole", { label, least, most });
}

export function textField<Subject>([name, label]: Label, value: string, write: Write<Subject, string>): Field<Subject> {
  const checked = (entry: string): Subject => {
    if (entry.length > MAX_TEXT) throw new Refusal("form.tooLong", { label, most: MAX_TEXT });
    return write(entry);
  };
  return { name, label, type: "text", value, write: checked };
}

export function numberField<Subject>(
  [name, label]: Label,
  value: number,
  write: Write<Subject, number>,
  least?: number,
  most?: number,
): Field<Subject> {
  return {
    name,
    label,
    type: "number",
    value: String(value),
    write: (entry) => write(wholeNumber(entry, label, least, most)),
  };
}

/** Damage as dice and whole numbers, within what a card can hold. */
export function formulaField<Subject>(
  [name, label]: Label,
  value: string,
  write: Write<Subject, DiceSum>,
): Field<Subject> {
  return textField([name, label], value, (entry) => {
    const terms = readFormula(entry);
    if (typeof terms !== "string" && terms.dice.length <= 20 && terms.dice.every(({ faces }) => faces <= 1000))
      return write(terms);
    throw new Refusal("form.notFormula", { label, most: MAX_DICE });
  });
}

export function boxField<Subject>(
  [name, label]: Label,
  value: boolean,
  write: Write<Subject, boolean>,
): Field<Subject> {
  return { name, label, type: "checkbox", value, write: (entry) => write(entry === "true") };
}

export function buttonField<Subject>([name, label]: Label, write: () => Subject): Field<Subject> {
  return { name, label, type: "button", value: "", write };
}

/** A `<select>`. A stored value that is not among the choices is added, labelled with its id. */
export function selectField<Subject, Value>(
  [name, label]: Label,
  value: Value,
  choices: readonly (readonly [value: Value, label: string])[],
  write: Write<Subject, Value>,
): Field<Subject> {
  const idOf = (choice: Value): string => (choice === null ? "(default)" : String(choice));
  const listed = choices.some(([choice]) => choice === value) ? choices : [...choices, [value, idOf(value)] as const];
  return {
    name,
    label,
    type: "select",
    value: idOf(value),
    options: listed.map(([choice, text]) => ({ id: idOf(choice), label: text })),
    write: (entry) => write((listed.find(([choice]) => idOf(choice) === entry) ?? [value])[0]),
  };
}

/** Adds or removes one member of a list, and sorts it like `all`. Members that `all` lacks are kept. */
export function toggled<Member>(
  all: readonly Member[],
  list: readonly Member[],
  member: Member,
  on: boolean,
): Member[] {
  return [...new Set([...all, ...list])].filter((one) => (one === member ? on : list.includes(one)));
}

/** Escapes the id, because core restores the focus with an unescaped `#id` selector, and `#skills.0` throws. */
const fieldId = (form: string, name: string): string =>
  `${form}-${name}`.replace(/[^\w-]/g, (character) => `_${character.charCodeAt(0)}_`);

/** A form that saves each entry as it is made, one at a time, and shows a bad one's cause beside it. */
export class LiveForm<Subject> {
  #queue: Promise<unknown> = Promise.resolve();
  readonly #faults = new Map<string, { value: string; fault: string }>();

  constructor(
    private readonly groups: () => Group<Subject>[],
    private readonly save: (subject: Subject) => unknown,
  ) {}

  #field(name: string): Field<Subject> | undefined {
    return this.groups()
      .flatMap(({ fields }) => fields)
      .find((field) => field.name === name);
  }

  /** Waits for pending saves, and returns the message of an entry that is still refused, or null. */
  async fault(): Promise<string | null> {
    await this.#queue;
    return [...this.#faults].find(([name]) => this.#field(name))?.[1].fault ?? null;
  }

  /** Drops the refused entries, for when the whole subject is replaced. */
  forget(): void {
    this.#faults.clear();
  }

  /** For the partial. `id` makes the fields' ids unique in the page. */
  view(id: string, locked = false): object {
    const groups = this.groups().map((group) => ({
      ...group,
      fields: group.fields
        .filter(({ type }) => !locked || type !== "button")
        .map((field) => ({ ...field, id: fieldId(id, field.name), locked, ...this.#faults.get(field.name) })),
    }));
    return { groups };
  }

  /** Queues a save of one control's value. `FormDataExtended` would read the whole form, and no button. */
  enter(input: HTMLInputElement): Promise<void> {
    const entry = input.type === "checkbox" ? String(input.checked) : input.value.trim();
    // Marks the text as submitted, so that `saveFormState` does not restore it as unsaved input.
    if (input.tagName === "INPUT" && input.type !== "checkbox") input.defaultValue = input.value;
    const done = this.#queue.then(() => this.#write(input.name, entry));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #write(name: string, entry: string): Promise<void> {
    const field = this.#field(name);
    this.#faults.delete(name);
    try {
      if (field) await this.save(field.write(entry));
    } catch (error) {
      if (!(error instanceof Refusal) || !field || !["text", "number"].includes(field.type)) throw error;
      this.#faults.set(name, { value: entry, fault: t("form.notSaved", { cause: error.message }) });
    }
  }
}
