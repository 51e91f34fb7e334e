// Our buttons in Foundry's own interface: sheet headers, the token HUD and the scene controls.
import { MODULE_ID } from "../foundry/module.js";
import { t } from "../foundry/text.js";
import { openAttack, openRepFigures } from "./attack/entries.js";
import { attempt } from "./attempt.js";
import { guardEmbeddedKeys } from "./keys.js";
import { openItemProfile, openTreatment, openTriage, openWoundSheet } from "./windows.js";

interface Entry<Subject> {
  /** Its label is the text `entry.<id>`, and its action `house-damage-<id>`. */
  id: string;
  icon: string;
  /** Whether this user sees the entry. By default everyone does. */
  offered?: (subject: Subject) => boolean;
  open: (subject: Subject) => Promise<unknown>;
}

/** The actor of the token that this user targets, unless that is the healer. */
export function targetedPatient(healer: Actor.Implementation): Actor.Implementation | null {
  return [...game.user.targets].find(({ actor }) => actor && actor.uuid !== healer.uuid)?.actor ?? null;
}

/** On an actor's sheet and its token's HUD. */
const ACTOR_ENTRIES: Entry<Actor.Implementation>[] = [
  { id: "wounds", icon: "fa-solid fa-droplet", open: openWoundSheet },
  { id: "attack", icon: "fa-solid fa-crosshairs", offered: (actor) => actor.isOwner, open: openAttack },
];

/** Only on the HUD, which renders each time it opens and so follows the current target. */
const HUD_ENTRIES: Entry<Actor.Implementation>[] = [
  {
    id: "treat",
    icon: "fa-solid fa-kit-medical",
    offered: (healer) => targetedPatient(healer) !== null,
    open: (healer) => openTreatment(targetedPatient(healer) ?? healer, healer),
  },
];

/** On an item's sheet. */
const ITEM_ENTRIES: Entry<Item.Implementation>[] = [
  { id: "profile", icon: "fa-solid fa-droplet", offered: (item) => item.isOwner, open: openItemProfile },
];

interface Control {
  action: string;
  icon: string;
  label: string;
  onClick: () => void;
}

function controls<Subject>(entries: Entry<Subject>[], subject: Subject): Control[] {
  return entries
    .filter(({ offered }) => offered?.(subject) ?? true)
    .map(({ id, icon, open }) => ({
      action: `${MODULE_ID}-${id}`,
      icon,
      label: t(`entry.${id}`),
      onClick: () => void attempt(() => open(subject)),
    }));
}

function sheetControls(sheet: object): Control[] {
  const document = "document" in sheet ? sheet.document : null;
  if (document instanceof Actor) return document.pack ? [] : controls(ACTOR_ENTRIES, document);
  return document instanceof Item ? controls(ITEM_ENTRIES, document) : [];
}

/** Tells an actor's or item's own sheet from other document sheets, such as core's ownership window. */
function isMainSheet(sheet: object): boolean {
  const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;
  if (sheet instanceof ActorSheetV2 || sheet instanceof ItemSheetV2) return true;
  // dnd5e's item sheet extends neither.
  const document = "document" in sheet ? sheet.document : null;
  return (document instanceof Actor || document instanceof Item) && document.sheet === sheet;
}

/** For `getHeaderControlsDocumentSheetV2`. The typings wrongly declare its list as a single entry. */
export function addHeaderControls(sheet: object, list: unknown): void {
  if (Array.isArray(list) && isMainSheet(sheet)) list.push(...sheetControls(sheet));
}

/** For `getActorSheetHeaderButtons` and `getItemSheetHeaderButtons`, the hooks of V1 sheets. */
export function addHeaderButtons(sheet: object, list: object[]): void {
  const buttons = sheetControls(sheet).map(({ action, icon, label, onClick }) => ({
    class: action,
    icon,
    label,
    onclick: onClick,
  }));
  list.unshift(...buttons);
}

/** For `renderTokenHUD`. */
export function addHudButtons(hud: foundry.applications.hud.TokenHUD.Any, element: HTMLElement): void {
  const actor = hud.object?.actor;
  if (!actor) return;
  const column = element.querySelector(".col.right") ?? element;
  for (const { action, icon, label, onClick } of controls([...ACTOR_ENTRIES, ...HUD_ENTRIES], actor)) {
    const button = element.ownerDocument.createElement("button");
    Object.assign(button, { type: "button", className: `control-icon hd-hud-button ${action}`, ariaLabel: label });
    button.dataset.tooltipText = label;
    button.innerHTML = `<i class="${icon}" inert></i>`;
    guardEmbeddedKeys(button);
    button.addEventListener("click", onClick);
    column.append(button);
  }
}

/** For `getSceneControlButtons`. */
export function addSceneTools(groups: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const tools = groups.tokens?.tools;
  if (!tools || !game.user.isGM) return;
  const add = (id: string, title: string, icon: string, open: () => Promise<void>): void => {
    const name = `${MODULE_ID}-${id}`;
    const order = Object.keys(tools).length;
    tools[name] = { name, title, icon, order, button: true, onChange: () => void attempt(open) };
  };
  add("triage", "HOUSE_DAMAGE.triage.title", "fa-solid fa-heart-pulse", openTriage);
  add("rep-figures", "HOUSE_DAMAGE.repFigures.title", "fa-solid fa-chess-pawn", openRepFigures);
}
