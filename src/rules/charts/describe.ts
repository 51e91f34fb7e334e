// A chart's effects in words, before any die is rolled: for the editor, the compendiums and the manual.
import { type Phrase, type Word, signed } from "../lines.js";
import type { Effect, Provenance, Range } from "./types.js";

/** The sign that follows a value, by where it came from. */
export const MARKS: Record<Provenance, string> = { printed: "", inferred: "†", supplied: "*", custom: "‡" };

export const rangeText = ([from, to]: Range): string => (from === to ? String(from) : `${from}–${to}`);

const phrase = (key: string, data?: Record<string, Word>): Phrase => ({
  key: `effectText.${key}`,
  ...(data && { data }),
});

function join(key: "and" | "or", words: readonly Word[]): Word {
  if (words.length < 2) return words[0] ?? "";
  const half = Math.ceil(words.length / 2);
  return phrase(key, { first: join(key, words.slice(0, half)), second: join(key, words.slice(half)) });
}

/** The effects nested under a save, a chance or a test. They are bracketed, unless there is just one plain effect. */
function branch(effects: readonly Effect[]): Word {
  if (!effects.length) return phrase("nothing");
  const plain = effects.length === 1 && effects.every((effect) => !("effects" in effect));
  return plain ? describeEffects(effects) : phrase("group", { effects: describeEffects(effects) });
}

/** The text's key, and what fills its blanks. */
function wording(effect: Effect): [key: string, data?: Record<string, Word>] {
  switch (effect.kind) {
    case "multiply":
      return ["multiply", { times: effect.times }];
    case "share":
      return ["share", { tenths: /[+-]/.test(effect.tenths) ? `(${effect.tenths})` : effect.tenths }];
    case "bleed":
      return ["bleed", { points: effect.points }];
    case "slow":
      return ["slow", { feet: effect.feet }];
    case "clock": {
      const time: Phrase = { key: `span.${effect.unit}`, data: { count: effect.time } };
      return [effect.certain ? "certainClock" : "clock", { time }];
    }
    case "push":
      return [effect.follow ? "pushAndFollow" : "push", { feet: effect.feet }];
    case "knockOut":
      return ["knockOut", { hours: effect.hours }];
    case "spray":
      return effect.attackerBonus ? ["sprayWithBonus", { bonus: signed(effect.attackerBonus) }] : ["spray"];
    case "winded":
      return ["winded", { rounds: effect.rounds }];
    case "severFingers":
    case "breakFingers": {
      const fingers = phrase("fingers", { count: effect.count });
      return [effect.kind, { fingers }];
    }
    case "disfigure":
      return ["disfigure", { charisma: effect.charisma }];
    case "blind":
      return ["blind", { eyes: phrase("eyes", { count: effect.eyes }) }];
    case "flaw":
      return [effect.preventable ? "preventableFlaw" : "flaw"];
    case "followThrough":
      return [effect.pin ? "followThroughOrPin" : "followThrough"];
    case "note":
      return ["note", { text: effect.text }];
    case "save": {
      const data = {
        save: phrase(`saves.${effect.save}`),
        bonus: signed(effect.bonus),
        effects: branch(effect.effects),
      };
      return [effect.bonus ? "saveWithBonus" : "save", data];
    }
    case "chance":
      return ["chance", { oneIn: effect.oneIn, effects: branch(effect.effects) }];
    case "when": {
      const tests = effect.tests.map((test) => phrase(`tests.${test}`));
      // A chain of tests reads "otherwise if", without brackets.
      const chained = effect.otherwise.length === 1 && effect.otherwise[0]?.kind === "when";
      const otherwise = chained ? describeEffects(effect.otherwise) : branch(effect.otherwise);
      const data = { tests: join("or", tests), effects: branch(effect.effects), otherwise };
      return [effect.otherwise.length ? "whenElse" : "when", data];
    }
    case "kill":
    case "knockDown":
    case "drop":
    case "internalBleeding":
    case "bruise":
    case "severLimb":
    case "disableLimb":
    case "breakLimb":
    case "permanent":
    case "coma":
    case "paralysis":
    case "vital":
    case "stick":
      return [effect.kind];
  }
}

/** One effect in words, with all that is nested in it. Each part carries its provenance mark. */
export function describeEffect(effect: Effect): Phrase {
  const [key, data] = wording(effect);
  return phrase(key, { ...data, mark: MARKS[effect.provenance] });
}

/** A list of effects in words; the empty string for none. */
export const describeEffects = (effects: readonly Effect[]): Word => join("and", effects.map(describeEffect));
