// Loads the chart editor's Handlebars partials.
import { loadSharedTemplates, templatePath } from "../../foundry/templates.js";

const NAMES = ["cell", "mark", "reset", "effects", "builder", "table", "use"];

/** Loads the partials `house-damage.editor.<name>`, and the shared ones. */
export async function loadPartials(): Promise<void> {
  const paths = Object.fromEntries(
    NAMES.map((name) => [`house-damage.editor.${name}`, templatePath(`editor/${name}`)]),
  );
  await Promise.all([loadSharedTemplates(), foundry.applications.handlebars.loadTemplates(paths)]);
}
