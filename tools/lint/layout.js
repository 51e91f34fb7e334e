// The linter's rules for the layout of src/: which folder may import which, no circles, and no crowded folders.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

/** From the top down. A file may import from its own level and from those after it, and texts from `lang/`. */
const LEVELS = [
  "main.ts",
  "self-test",
  "api",
  "ui",
  "play",
  "play/actions",
  "play/handlers",
  "play/apply",
  "play/chat",
  "play/actors",
  "play/sync",
  "play/world",
  "systems",
  "foundry",
  "rules",
];

/** The code that only the writer runs. `ui/` must ask for it through `play/actions/`. */
const WRITER_ONLY = ["play/handlers", "play/apply"];

const MOST_FILES = 20;

const pathIn = (context, file) => relative(join(context.cwd, "src"), file).replaceAll(sep, "/");
const levelOf = (path) => LEVELS.findLast((level) => path === level || path.startsWith(`${level}/`));
const fileAt = (from, specifier) => resolve(dirname(from), specifier.replace(/\.js$/, ".ts"));

/** The listeners that hand `check` each relative import, with the file that it names. */
function onImports(context, check, nodeTypes) {
  const listener = ({ source }) => {
    if (typeof source?.value === "string" && source.value.startsWith("."))
      check(source, fileAt(context.filename, source.value));
  };
  return Object.fromEntries(nodeTypes.map((type) => [type, listener]));
}

const STATIC = ["ImportDeclaration", "ExportAllDeclaration", "ExportNamedDeclaration"];

const levels = {
  create(context) {
    const own = levelOf(pathIn(context, context.filename));
    const check = (node, file) => {
      const path = pathIn(context, file);
      if (path.startsWith("../lang/")) return;
      const other = levelOf(path);
      if (!own || !other || LEVELS.indexOf(other) < LEVELS.indexOf(own))
        context.report({ node, message: `Imports run one way: ${LEVELS.join(" → ")}.` });
      else if (own === "ui" && WRITER_ONLY.includes(other))
        context.report({ node, message: `Only the writer runs ${other}/. Send a request through play/actions/.` });
    };
    return onImports(context, check, [...STATIC, "ImportExpression"]);
  },
};

const parsed = new Map();

/** The files that a file on disk imports statically, those of types included. */
function importsOf(file) {
  if (!existsSync(file)) return [];
  const { mtimeMs } = statSync(file);
  if (parsed.get(file)?.mtimeMs !== mtimeMs) {
    const { statements } = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
    const specifiers = statements.flatMap(({ moduleSpecifier }) => moduleSpecifier?.text ?? []);
    const files = specifiers.filter((text) => text.startsWith(".")).map((text) => fileAt(file, text));
    parsed.set(file, { mtimeMs, files });
  }
  return parsed.get(file).files;
}

/** A chain of imports from one file to another, or null. */
function chain(from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = chain(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

const noCircles = {
  create(context) {
    const check = (node, file) => {
      const names = chain(file, context.filename)?.map((each) => pathIn(context, each));
      if (names) context.report({ node, message: `This import closes a circle: ${names.join(" → ")}.` });
    };
    return onImports(context, check, STATIC);
  },
};

const folderSize = {
  create: (context) => ({
    Program(node) {
      const folder = dirname(context.filename);
      const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
      const count = entries.filter((entry) => entry.isFile()).length;
      if (count > MOST_FILES)
        context.report({ node, message: `This folder holds ${count} files; at most ${MOST_FILES}.` });
    },
  }),
};

export const layout = { rules: { levels, "no-circles": noCircles, "folder-size": folderSize } };
