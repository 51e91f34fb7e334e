// All that the soak takes from the module: how to read a card, what one hit comes to, and the ids of its harms.
// Node cannot import this file as it is. `evidence.js` has Vite load it.
export { expand } from "../../src/rules/compact.js";
export { cardSchema } from "../../src/rules/hits/card.js";
export { resolveHit } from "../../src/rules/hits/resolve.js";
export { deriveId } from "../../src/rules/ids.js";
