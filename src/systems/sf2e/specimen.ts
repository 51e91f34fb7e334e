// The self-test works on the same actor as for Pathfinder 2e.
export { default } from "../pf2e/specimen.js";
