// A form field for a length, which is kept in whole feet and entered in the scene's unit.
import { words } from "../../foundry/text.js";
import { isMetric, readMetres, toMetres, toWholeFeet } from "../../foundry/units.js";
import { Refusal } from "../../rules/refusal.js";
import { type Field, numberField, textField } from "../form.js";

const MOST_METRES = 30_000;

export function lengthField<Subject>(
  label: [string, string],
  feet: number,
  write: (feet: number) => Subject,
): Field<Subject> {
  if (!isMetric()) return numberField(label, feet, write);
  return textField(label, words(toMetres(feet)), (entry) => {
    const metres = readMetres(entry);
    if (metres === null || metres > MOST_METRES)
      throw new Refusal("harmEditor.notMetres", { label: label[1], most: MOST_METRES, example: 1.5 });
    return write(toWholeFeet(metres));
  });
}
