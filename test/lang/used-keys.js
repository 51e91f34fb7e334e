// Finds the language keys that the source uses, as far as the compiler can tell.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";

/** Stands for a part of a key that only run time knows. */
export const ANY = "*";

const PREFIX = "HOUSE_DAMAGE.";

/** The files whose functions take a language key as their first parameter, `key`. */
const TAKE_KEYS = ["foundry/text.ts", "rules/refusal.ts"];

function compile(root) {
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(fileNames, options);
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  for (const file of fileNames) visit(program.getSourceFile(file));
  return { checker: program.getTypeChecker(), nodes };
}

/** Every call in the source, by the declaration of the function or constructor that it calls. */
function indexCalls(checker, nodes) {
  const calls = new Map();
  for (const node of nodes.filter((one) => ts.isCallExpression(one) || ts.isNewExpression(one))) {
    const type = checker.getTypeAtLocation(node.expression);
    for (const { declaration } of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      calls.set(declaration, [...(calls.get(declaration) ?? []), node]);
    }
  }
  return calls;
}

function declarationOf(node, checker) {
  if (!ts.isIdentifier(node)) return undefined;
  const shorthand = ts.isShorthandPropertyAssignment(node.parent);
  const symbol = shorthand ? checker.getShorthandAssignmentValueSymbol(node.parent) : checker.getSymbolAtLocation(node);
  return symbol?.valueDeclaration;
}

/** The strings that an expression can be: by its literal types, and through constants and wrappers' arguments. */
function valuesOf(node, source, trail = []) {
  if (!node) return [];
  if (trail.includes(node)) return [ANY];
  const of = (next) => valuesOf(next, source, [...trail, node]);
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isParenthesizedExpression(node)) return of(node.expression);
  if (ts.isConditionalExpression(node)) return [...of(node.whenTrue), ...of(node.whenFalse)];
  if (ts.isTemplateExpression(node)) {
    const extend = (starts, { expression, literal }) =>
      starts.flatMap((start) => of(expression).map((value) => start + value + literal.text));
    return node.templateSpans.reduce(extend, [node.head.text]);
  }
  const type = source.checker.getTypeAtLocation(node);
  const members = type.isUnion() ? type.types : [type];
  if (members.every((member) => member.isStringLiteral())) return members.map(({ value }) => value);

  const declaration = declarationOf(node, source.checker);
  if (declaration && ts.isVariableDeclaration(declaration) && declaration.initializer)
    return of(declaration.initializer);
  const callers = declaration && ts.isParameter(declaration) && source.calls.get(declaration.parent);
  if (!callers) return [ANY];
  return callers.flatMap((call) => of(call.arguments?.[declaration.parent.parameters.indexOf(declaration)]));
}

const declaredIn = (declaration, path) => declaration?.getSourceFile().fileName.endsWith(path) ?? false;
const property = (literal, name) => literal.properties.find((one) => one.name?.getText() === name);
const valueOf = (assignment) => assignment?.initializer ?? assignment?.name;

/** Whether an object literal stands where a `Phrase` or a `Line` is wanted. */
function isPhrase(node, checker) {
  const type = ts.isObjectLiteralExpression(node) && property(node, "key") && checker.getContextualType(node);
  const members = type ? (type.isUnion() ? type.types : [type]) : [];
  return members.some((member) => declaredIn(member.getProperty("key")?.valueDeclaration, "rules/lines.ts"));
}

/** The names that an expression gives to a text's blanks; null where that cannot be told. */
function blanksFilled(data) {
  if (!data) return [];
  if (!ts.isObjectLiteralExpression(data) || data.properties.some(ts.isSpreadAssignment)) return null;
  return data.properties.map(({ name }) => name.text);
}

/** Each use in src/ as `{ key, filled, place }`, where `filled` is what `blanksFilled` gives. */
export function keysInSource(root) {
  const { checker, nodes } = compile(root);
  const source = { checker, calls: indexCalls(checker, nodes) };
  const uses = [];
  function add(node, keys, filled) {
    const file = node.getSourceFile();
    const place = `${relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    uses.push(...[...new Set(keys)].map((key) => ({ key, filled, place })));
  }

  for (const [declaration, calls] of source.calls) {
    if (!TAKE_KEYS.some((path) => declaredIn(declaration, path)) || declaration.parameters[0]?.name.getText() !== "key")
      continue;
    for (const call of calls.filter((one) => !declaredIn(one, "foundry/text.ts"))) {
      add(call, valuesOf(call.arguments[0], source), blanksFilled(call.arguments[1]));
    }
  }
  for (const node of nodes) {
    if (declaredIn(node, "rules/refusal.ts")) continue;
    if (isPhrase(node, checker)) {
      const filled = node.properties.some(ts.isSpreadAssignment) ? null : blanksFilled(valueOf(property(node, "data")));
      add(node, valuesOf(valueOf(property(node, "key")), source), filled);
    } else if (ts.isStringLiteralLike(node) && node.text.startsWith(PREFIX)) {
      add(node, [node.text.slice(PREFIX.length)], null);
    } else if (ts.isTemplateExpression(node) && node.head.text.startsWith(PREFIX)) {
      const key = node.head.text + node.templateSpans.map(({ literal }) => ANY + literal.text).join("");
      add(node, [key.slice(PREFIX.length)], null);
    }
  }
  return uses;
}

/** Each use in templates/, in the same form. */
export function keysInTemplates(root) {
  const files = readdirSync(join(root, "templates"), { recursive: true }).filter((file) => file.endsWith(".hbs"));
  return files.flatMap((file) =>
    [...readFileSync(join(root, "templates", file), "utf8").matchAll(/(concat\s+)?["']HOUSE_DAMAGE\.([^"']*)/g)].map(
      ([, joined, key]) => ({ key: joined ? key + ANY : key, filled: null, place: `templates/${file}` }),
    ),
  );
}
