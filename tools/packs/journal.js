// The rules journal, made from the manual's pages: one journal page for each title and each second-level heading.
// A page's id derives from its file and its heading. Worlds link to those ids, so neither may change.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import showdown from "showdown";
import { Problem } from "../command.js";
import { refreshed } from "../docs/blocks.js";
import { idFor, link, uuidOf } from "./document.js";

const converter = new showdown.Converter({
  tables: true,
  noHeaderId: true,
  ellipsis: false,
  literalMidWordUnderscores: true,
  disableForced4SpacesIndentedSublists: true,
});

/** A heading's anchor, as GitHub makes it. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, "")
    .replaceAll(" ", "-");

function readSections(root, file) {
  if (!existsSync(join(root, file))) throw new Problem(`packs/rules.json names ${file}, which is missing.`);
  const markdown = refreshed(readFileSync(join(root, file), "utf8")).replace(/<!--[^]*?-->/g, "");
  return markdown.split(/^(?=##? )/m).map((section) => {
    const [, hashes, title, body] = /^(##?) (.*)([^]*)/.exec(section) ?? [];
    if (!title) throw new Problem(`${file} must begin with its title.`);
    const anchors = [...section.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchorOf(heading));
    return { _id: idFor(file, title), file, level: hashes.length, title, body, anchors };
  });
}

/** `source` is packs/rules.json, whose paths count from `root`. */
export function journalDocument({ _id, name, files }, root) {
  const sections = files.flatMap((file) => readSections(root, file));

  /** A link within the journal becomes a content link. One to another page of the manual becomes its words. */
  function relink(from, original, href, label) {
    if (URL.canParse(href)) return original;
    const [path, anchor] = href.split("#");
    const file = path ? posix.join(posix.dirname(from), path) : from;
    const page = sections.find((one) => one.file === file && (!anchor || one.anchors.includes(anchor)));
    if (page) return link(uuidOf("rules", "JournalEntry", _id, page._id), label.replace(/<[^>]*>/g, ""));
    if (!files.includes(file) && existsSync(join(root, file))) return label;
    throw new Problem(`${from} has a broken link to ${href}.`);
  }

  const pages = sections.map(({ _id, file, level, title, body }, index) => {
    const html = converter.makeHtml(body.replace(/^#(##+ )/gm, "$1"));
    const content = html.replace(/<a href="([^"]*)">([^]*?)<\/a>/g, (...match) => relink(file, ...match.slice(0, 3)));
    const sort = (index + 1) * 100_000;
    return { _id, name: title, type: "text", title: { show: true, level }, text: { format: 1, content }, sort };
  });
  return { _id, name, pages, categories: [] };
}
