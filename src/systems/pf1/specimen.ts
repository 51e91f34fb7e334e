// The pf1 actor that the self-test works on.
import type { Specimen } from "../specimen.js";

export default function specimen(): Specimen {
  const abilities = Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((id) => [id, { value: 12 }]));
  const attributes = {
    hp: { base: 60 },
    vigor: { base: 60 },
    savingThrows: { fort: { base: 2 }, ref: { base: 1 }, will: { base: 0 } },
    speed: { land: { base: 30 } },
  };
  return { type: "npc", system: { abilities, attributes } };
}
