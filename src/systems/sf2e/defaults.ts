// What must be known before this adapter loads, which is the same as for Pathfinder 2e.
export { default } from "../pf2e/defaults.js";
