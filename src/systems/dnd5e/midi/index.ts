// The bridge to Midi-QOL: we give the number, and Midi applies it.
import type { Host } from "../../types.js";
import { followApplication } from "./application.js";
import { reportWorkflows } from "./attack.js";
import { giveEachItsOwn } from "./calculation.js";
import { watchRolls } from "./rolls.js";
import type { Cards } from "./shapes.js";

export function listenToMidi(host: Host, cards: Cards): void {
  watchRolls(host);
  reportWorkflows(host, cards);
  giveEachItsOwn(host, cards);
  followApplication(host, cards);
}
