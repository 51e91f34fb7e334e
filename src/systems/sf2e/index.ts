// Starfinder 2e is built from Pathfinder 2e's code, and takes its adapter.
import pf2e from "../pf2e/index.js";
import type { GameSystem } from "../types.js";

const sf2e: GameSystem = { ...pf2e, id: "sf2e" };

export default sf2e;
