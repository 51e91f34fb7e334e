// Everything that a module or a system finds on `globalThis`. Globals that Foundry deprecates are left out.
import { ApplicationV2, instances } from "./apps/application.js";
import { DialogV2 } from "./apps/dialog.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/document-sheet.js";
import { FormDataExtended } from "./apps/form-data.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.js";
import { registerSheet } from "./apps/sheet-registry.js";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.js";
import { TextEditor } from "./apps/text-editor.js";
import { canvas, Token } from "./canvas.js";
import { CONFIG, DOCUMENTS } from "./config.js";
import { CONST } from "./constants.js";
import { Roll } from "./dice/roll.js";
import { DiceTerm, RollTerm, TERMS } from "./dice/terms.js";
import { Document, TypeDataModel } from "./documents/document.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { game } from "./game.js";
import { Hooks } from "./hooks.js";
import { isV14 } from "./setup.js";
import { ActiveEffectConfig } from "./sheets/effect-sheet.js";
import { strict } from "./strict.js";
import { notifications } from "./ui/notifications.js";
import { TokenHUD } from "./ui/token-hud.js";
import { ForcedDeletion, ForcedReplacement, utils } from "./utils.js";

/** Makes each level of a tree of plain objects strict. */
function namespace(name, members) {
  const isBranch = (value) => value && value !== CONST && Object.getPrototypeOf(value) === Object.prototype;
  const entries = Object.entries(members).map(([key, value]) => [
    key,
    isBranch(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(entries));
}

const sheetsOf = (type) => ({ registerSheet: (scope, Sheet, options) => registerSheet(type, Sheet, options) });

registerSheet("ActiveEffect", ActiveEffectConfig);

const foundry = namespace("foundry", {
  CONST,
  utils,
  abstract: { Document, TypeDataModel },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { TokenHUD },
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor },
  },
  canvas: { placeables: { Token } },
  data: { operators: isV14 ? { ForcedDeletion, ForcedReplacement } : undefined },
  dice: { Roll, terms: { ...TERMS, DiceTerm, RollTerm } },
  documents: { ...DOCUMENTS, collections: { Actors: sheetsOf("Actor"), Items: sheetsOf("Item") } },
  helpers: { Hooks },
});

Object.assign(globalThis, DOCUMENTS, { canvas, CONFIG, CONST, foundry, fromUuid, fromUuidSync, game, Hooks, Roll });
globalThis.getDocumentClass = (type) => CONFIG[type].documentClass;
globalThis.ui = strict("ui", { notifications, chat: undefined, controls: undefined, hotbar: undefined, windows: {} });
if (isV14) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });

// Two of core's additions to the built-ins, which systems lean on (common/primitives in the typings).
Math.clamp = (value, least, most) => Math.min(Math.max(value, least), most);
Number.isNumeric = (value) => value !== null && value !== "" && !Array.isArray(value) && !Number.isNaN(Number(value));
