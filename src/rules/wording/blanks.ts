// Reads a text of the language files into plain pieces and blanks. docs/translating.md explains the syntax.

/** `{name}`, `{name:how}` or `{name|label=text|other=text}`. A term's name starts with `@`, and a tag's with `#`. */
export interface Blank {
  name: string;
  how: string[];
  choices: Map<string, Piece[]>;
}

export type Piece = string | Blank;

/** Splits a text at each match of `marks` that stands outside all braces, or opens or closes an outermost pair. */
function split(text: string, marks: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    if (letter === "}") depth--;
    if (depth === 0 && marks.test(letter)) parts.push("");
    else parts.push(`${parts.pop()}${letter}`);
    if (letter === "{") depth++;
  }
  return depth ? [text] : parts;
}

function blankOf(inside: string): Piece {
  const [head = "", ...options] = split(inside, /\|/);
  if (!/^[@#]?\w+(:\w+)*$/.test(head) || options.some((option) => !/^\w+=/.test(option))) return `{${inside}}`;
  const [name = "", ...how] = head.split(":");
  const choices = options.map((option) => {
    const end = option.indexOf("=");
    return [option.slice(0, end), piecesOf(option.slice(end + 1))] as const;
  });
  return { name, how, choices: new Map(choices) };
}

const read = new Map<string, Piece[]>();

/** Braces that make no blank stay plain text. */
export function piecesOf(text: string): Piece[] {
  const pieces = read.get(text) ?? split(text, /[{}]/).map((part, index) => (index % 2 ? blankOf(part) : part));
  read.set(text, pieces);
  return pieces;
}

/** Every piece of a text, with those inside its choices. */
export const allPieces = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece) =>
    typeof piece === "string" ? piece : [piece, ...[...piece.choices.values()].flatMap(allPieces)],
  );
