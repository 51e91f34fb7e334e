// The Modern20 actor that the self-test works on.
import type { Specimen } from "../specimen.js";

export default function specimen(): Specimen {
  const system = {
    abilities: { str: 12, dex: 12, con: 12, int: 10, wis: 10, cha: 10 },
    hp: { value: 60, max: 60 },
    defense: { value: 11 },
    speed: { ft: 30 },
    saves: { fort: 2, ref: 1, will: 0 },
  };
  return { type: "creature", system };
}
