// The error for an action that is not allowed, with a message for the user.
import type { Phrase, Word } from "./lines.js";

let translate = ({ key }: Phrase): string => key;

/** Sets how a refusal's message is translated. The rules cannot reach `game.i18n`, so `foundry/text.ts` calls this. */
export function translateRefusalsWith(words: (phrase: Phrase) => string): void {
  translate = words;
}

/** Something that cannot be done, with a message for the user who asked. Any other error is a bug. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  /** `key` is one of `lang/`, and `data` fills its blanks. */
  constructor(key: string, data: Record<string, Word> = {}) {
    super(translate({ key, data }));
    this.phrase = { key, data };
  }
}

/** The result of `read`, or null where it is refused. */
export function unlessRefused<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
