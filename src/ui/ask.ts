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
  /** Makes it a list to pick from. */
  options?: { id: string; label: string }[];
  /** Makes it a whole number. */
  number?: boolean;
}

/** All texts are plain. */
export interface Question {
  title: string;
  hint?: string;
  fields: AskField[];
  ok: string;
}

/** The answers by field name, trimmed; null when the dialog is dismissed. */
export async function ask({ title, hint, fields, ok }: Question): Promise<Record<string, string> | null> {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("ask"), { hint, fields });
  const [opener] = [...pages()].flatMap((page) => page.querySelector<HTMLElement>("button:focus") ?? []);
  // `wait` takes no render options.
  class QuestionDialog extends foundry.applications.api.DialogV2 {
    override render(options: object | boolean = {}, more: object = {}): Promise<this> {
      return super.render(besideUser(this, options, more));
    }
  }
  let answers: Record<string, string> | null = null;
  await QuestionDialog.wait({
    classes: ["house-damage"],
    window: { title },
    position: { width: forFontSize(380) },
    content,
    rejectClose: false,
    render(_event, { element }) {
      guardKeys(element);
      const field = element.querySelector<HTMLElement>(".hd-ask :is(input, select)");
      field?.focus();
      element.querySelector("input")?.select();
    },
    buttons: [
      {
        action: "ok",
        label: ok,
        default: true,
        callback(_event, button) {
          const inputs = button.form?.querySelectorAll<HTMLInputElement>(".hd-ask [name]") ?? [];
          answers = Object.fromEntries([...inputs].map(({ name, value }) => [name, value.trim()]));
        },
      },
    ],
  });
  opener?.focus({ preventScroll: true });
  return answers;
}
