// Finds what a user of another language should not have to read.
import { allPieces, piecesOf } from "../../../src/rules/wording/blanks.js";
import { flatten, readLanguage } from "../../../tools/lang.js";

/** Our windows and cards, and the parts of Foundry's that we put words into. */
const OURS = ".house-damage, .hd-request, [data-hd-words], .flavor-text, .message-sender, #notifications";

const bare = (text) => text.replace(/\s+/g, " ").replace(/^\P{L}+|\P{L}+$/gu, "");

/** The runs of plain words in some texts, between their blanks. */
const runsOf = (texts) =>
  flatten(texts).flatMap(([key, text]) =>
    allPieces(piecesOf(text)).flatMap((piece) =>
      typeof piece === "string" && bare(piece) ? [[key, bare(piece)]] : [],
    ),
  );

/** Runs in the page: every text, label, hint and tooltip inside what the selector matches. */
function textsIn(selector) {
  const elements = document.querySelectorAll(`:is(${selector}), :is(${selector}) *`);
  const attributes = ["aria-label", "title", "placeholder", "data-tooltip", "data-tooltip-text", "label"];
  return [...elements]
    .filter((element) => !element.matches("script, style"))
    .flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? node.data : [])),
      ...attributes.flatMap((name) => element.getAttribute(name) ?? []),
    ])
    .map((text) => text.trim())
    .filter(Boolean);
}

/**
 * Each raw key and unfilled blank on a page, and each English text of ours inside `within`, as `"key: what shows"`.
 * Words that the user's language shares with English do not count. A single word counts where it stands alone.
 */
export async function untranslated(page, within = OURS) {
  const own = runsOf(await page.evaluate(() => game.i18n.translations.HOUSE_DAMAGE ?? {})).map(([, run]) => run);
  const english = runsOf(readLanguage("en").HOUSE_DAMAGE).filter(([, run]) =>
    run.includes(" ") ? !own.some((one) => one.includes(run)) : !own.includes(run),
  );
  const [everywhere, ours] = [await page.evaluate(textsIn, "body"), await page.evaluate(textsIn, within)];
  // Foundry localizes a tooltip when it shows it, so a key that it has is sound there.
  const tooltips = await page.evaluate(() =>
    [...document.querySelectorAll("[data-tooltip]")]
      .map(({ dataset }) => dataset.tooltip)
      .filter((key) => game.i18n.has(key)),
  );
  const raw = everywhere.filter((text) => text.includes("HOUSE_DAMAGE.") && !tooltips.includes(text));
  const blanks = ours.filter((text) => /{[@#]?\w+[}|:]/.test(text));
  const left = ours.flatMap((text) => {
    const found = english.find(([, run]) => (run.includes(" ") ? text.includes(run) : bare(text) === run));
    return found ? `${found[0]}: ${text}` : [];
  });
  return [...new Set([...raw.map((text) => `raw key: ${text}`), ...blanks.map((text) => `blank: ${text}`), ...left])];
}
