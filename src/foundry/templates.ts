// Templates that are compiled once at start, so that drawing a chat message never waits.
import { modulePath } from "./module.js";

/** Each is `templates/<name>.hbs`, and also the partial `house-damage.<last part of its name>`. */
const NAMES = [
  "figure",
  "line",
  "legend",
  "name",
  "card/button",
  "card/card",
  "card/hit",
  "card/notice",
  "card/prompt",
  "card/task",
] as const;

type TemplateName = (typeof NAMES)[number];

const compiled = new Map<TemplateName, (data: object) => string>();
let loading: Promise<unknown> | undefined;

export const templatePath = (name: string): string => modulePath(`templates/${name}.hbs`);

/** Loads the shared templates, once. A window that uses their partials awaits this first. */
export async function loadSharedTemplates(): Promise<void> {
  loading ??= Promise.all(
    NAMES.map(async (name) => {
      const partial = `house-damage.${name.slice(name.lastIndexOf("/") + 1)}`;
      const template = await foundry.applications.handlebars.getTemplate(templatePath(name), partial);
      // Core registers the partial only when it is the first to fetch that path.
      Handlebars.registerPartial(partial, template);
      compiled.set(name, template);
    }),
  );
  await loading;
}

/** Fills a template that `loadSharedTemplates` has loaded. */
export function fillTemplate(name: TemplateName, data: object): string {
  const template = compiled.get(name);
  if (!template) throw new Error(`The template ${name} has not loaded yet.`);
  return template(data);
}
