// Source: client/applications/handlebars.d.mts in the typings.
import { track } from "../activity.js";
import { html, raw } from "../html.js";
import { switches } from "../setup.js";

const loading = new Map();

async function compile(path) {
  if (!/^(modules|systems)\/.+\.(hbs|html|handlebars)$/.test(path))
    throw new Error(`"${path}" is not a template's path.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** A loaded template is also a partial, under its path or the id given. */
export async function getTemplate(path, id = path) {
  if (!loading.has(path)) loading.set(path, track(compile(path)));
  const template = await loading.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const pairs = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(pairs.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}

const safe = (markup) => new Handlebars.SafeString(String(markup));

/**
 * Labels are not escaped. Foundry's issue 8330 reports that they were not, and no public source says that they are now.
 * A list of objects is read by `valueAttr`, and a list of strings by index (Foundry's issue 11641, Starfinder's 1425).
 */
function selectOptions(choices, { hash }) {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const [value, label] = typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr]] : [key, choice];
    return [value, localize ? game.i18n.localize(label) : label];
  });
  if (typeof blank === "string") options.unshift(["", localize ? game.i18n.localize(blank) : blank]);
  const option = ([value, label]) =>
    html`<option value="${value}" ${chosen.includes(String(value)) && "selected"}>${raw(label)}</option>`;
  return safe(html`${options.map(option)}`);
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
}

export function registerHelpers() {
  const given = (args) => args.slice(0, -1);
  Handlebars.registerHelper({
    localize: (key, { hash }) =>
      Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: (...args) => safe(given(args).join("")),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    eq: (a, b) => a === b,
    gt: (a, b) => a > b,
    not: (value) => !value,
    and: (...args) => given(args).every(Boolean),
    or: (...args) => given(args).some(Boolean),
    numberFormat,
    selectOptions,
  });
  if (!switches.comparisonHelpers) return;
  Handlebars.registerHelper({
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
  });
}
