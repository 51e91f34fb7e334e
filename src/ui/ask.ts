// A small form in a dialog.
import { besideUser, pages } from "../foundry/pages.js";
import { templatePath } from "../foundry/templates.js";
import { guardKeys } from "./keys.js";
import { forFontSize } from "./size.js";

export interface AskField {
  name: string;
  label: string;
  value?: string | number;
  placeholder?: string;
  /** Puts the label above the field, for a list with long options. */
  wide?: boolean;
  /**
   * Makes the field a `<select>`. An option can fill other fields in, by their names. Typing into one of those then
   * picks the option with the empty id.
   */
  options?: { id: string; label: string; fills?: Record<string, string> }[];
}

/** Every string is shown as plain text. */
export interface Question {
  title: string;
  hint?: string;
  lists?: { title: string; items: string[] }[];
  fields: AskField[];
  ok: string;
}

function linkFields(element: HTMLElement, fields: AskField[]): void {
  const named = (name: string): HTMLInputElement | HTMLSelectElement | null =>
    element.querySelector(`[name="${name}"]`);
  for (const { name, options = [] } of fields) {
    const list = named(name);
    if (!list || !options.some(({ fills }) => fills)) continue;
    const filled = (): Record<string, string> => options.find(({ id }) => id === list.value)?.fills ?? {};
    list.addEventListener("change", () => {
      for (const [other, value] of Object.entries(filled())) Object.assign(named(other) ?? {}, { value });
    });
    for (const input of element.querySelectorAll("input"))
      input.addEventListener("input", () => void (Object.hasOwn(filled(), input.name) && (list.value = "")));
  }
}

/** The answers by field name, trimmed; null when the dialog is dismissed. */
export async function ask({ title, hint, lists, fields, ok }: Question): Promise<Record<string, string> | null> {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("ask"), { hint, lists, fields });
  const [opener] = [...pages()].flatMap((page) => page.querySelector<HTMLElement>("button:focus") ?? []);
  // `input` takes no render options, so a subclass supplies the one that opens it in a detached window.
  class QuestionDialog extends foundry.applications.api.DialogV2 {
    override render(options: object | boolean = {}, more: object = {}): Promise<this> {
      return super.render(besideUser(this, options, more));
    }
  }
  const config: foundry.applications.api.DialogV2.InputConfig = {
    classes: ["house-damage"],
    window: { title },
    position: { width: forFontSize(380) },
    content,
    rejectClose: false,
    render(_event, { element }) {
      guardKeys(element);
      linkFields(element, fields);
      const field = element.querySelector<HTMLElement>(".hd-ask :is(input, select)");
      field?.focus();
      if (field?.matches("input")) element.querySelector("input")?.select();
    },
    ok: { label: ok, icon: "" },
  };
  const data: unknown = await QuestionDialog.input(config);
  opener?.focus({ preventScroll: true });
  if (!data) return null;
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value).trim()]));
}
