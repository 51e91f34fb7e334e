// Starfinder 2e is built from Pathfinder 2e's code. Only its id differs, under which it keeps its flags and settings.
import "../pf2e/index.js";
