// Whether Midi-QOL is active, and has what the bridge needs. This is all that loads in a world without it.
import { at } from "../../data.js";

export const MIDI = "midi-qol";

const OLDEST = 13;

/** Each state of its workflow fires the hook `midi-qol.pre<state>`. */
const STATES = ["DamageRollStarted", "AllRollsComplete", "RollFinished"];

export const midiTitle = (): string => game.modules.get(MIDI)?.title ?? MIDI;

/** The functions that the bridge needs and this version lacks, by their paths. */
export function midiLacks(): string[] {
  const methods = ["setDamageRolls", ...STATES.map((state) => `WorkflowState_${state}`)];
  const paths = ["configSettings", ...methods.map((method) => `Workflow.prototype.${method}`)];
  const found = (path: string): unknown => {
    const [first = "", , method] = path.split(".");
    const member = at(globalThis, `MidiQOL.${first}`);
    return method && typeof member === "function" ? at(member.prototype, method) : !method && member;
  };
  return paths.filter((path) => typeof found(path) !== "function");
}

export function midiSupport(): "absent" | "unsupported" | "supported" {
  const module = game.modules.get(MIDI);
  if (game.system.id !== "dnd5e" || !module?.active) return "absent";
  return Number.parseInt(module.version) >= OLDEST && !midiLacks().length ? "supported" : "unsupported";
}

/** Whether hit points that rise under these options are damage that Midi's damage card takes back, and so no healing. */
export const isTakenBack = (options: object): boolean => at(options, "midi.houseDamageHarms") === true;
