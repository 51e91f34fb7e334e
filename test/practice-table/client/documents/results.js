// The hearing half of a write: `_on…` methods and the hooks after it run here, on every client.
import { announce } from "../activity.js";
import { Hooks } from "../hooks.js";
import { replica } from "./replica.js";
import { fromUuidSync } from "./uuid.js";

const VERBS = { create: "Create", update: "Update", delete: "Delete" };

const lineage = (document) => (document ? [document, ...lineage(document.parent)] : []);

/** Brings the documents in line with the store after an operation. */
function refresh({ action, type, parentUuid, data }, parent, collection) {
  const token = lineage(parent).find(({ documentName }) => documentName === "Token");
  if (token) return token._refreshActor();
  if (parent && parent.documentName !== "Scene") return lineage(parent).at(-1)._reload();
  for (const entry of data) {
    if (action === "create")
      collection._adopt(replica.child(replica.find(parentUuid), type, entry._id).source)._reload();
    else if (action === "update") collection.get(entry._id)._reload(entry);
    else collection.delete(entry);
  }
}

function guarded(location, run) {
  try {
    run();
  } catch (error) {
    Hooks.onError(location, error);
  }
}

/** Applies an operation from the server, and gives the documents that it touched. */
export function receiveOperation(operation) {
  const { action, type, data, userId } = operation;
  const parent = fromUuidSync(operation.parentUuid);
  const options = { ...operation.options, parent };
  const collection = parent ? parent.collections[type] : game.collections.get(type);
  const touched = () => data.map((entry) => (collection ? collection.get(entry._id ?? entry) : parent.actor));
  const before = action === "delete" ? touched() : null;
  replica.apply(operation);
  const movesTurn = type === "Combatant" && action === "update" && "combatTurn" in options;
  if (movesTurn) replica.find(operation.parentUuid).source.turn = options.combatTurn;
  refresh(operation, parent, collection);

  const documents = before ?? touched();
  documents.forEach((document, index) => {
    const change = action === "delete" ? [] : [data[index]];
    guarded(`${type}#_on${VERBS[action]}`, () => document[`_on${VERBS[action]}`](...change, options, userId));
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? change : []), options, userId);
    if (action === "update") document._afterUpdate(options, userId);
  });

  if (action === "delete")
    for (const document of documents) for (const app of Object.values(document.apps)) app.close();
  const shown = [...(action === "update" ? documents : []), ...lineage(parent)];
  if (options.render !== false) for (const document of shown) document.render();
  announce("write", { action, type, documents, data, parent, options });
  return documents;
}
