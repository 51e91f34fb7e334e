// A weapon's attack as a macro on the hotbar.
import { MODULE_ID } from "../../foundry/module.js";
import { notify, t } from "../../foundry/text.js";
import { Refusal } from "../../rules/refusal.js";

const SLOTS = 50;

/** Puts the attack in a slot, or in the first free one. The same weapon uses the same macro again. */
export async function putOnHotbar(item: Item.Implementation, slot?: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("attack.noMacros");
  const command = `await game.modules.get("${MODULE_ID}").api.attack({ weapon: ${JSON.stringify(item.uuid)} });`;
  const made = game.macros.find((macro) => macro.command === command && macro.isOwner);
  const { hotbar } = game.user;
  const slots = Array.from({ length: SLOTS }, (_, index) => index + 1);
  const place = slot ?? slots.find((each) => made && hotbar[each] === made.id) ?? slots.find((each) => !hotbar[each]);
  if (!place) throw new Refusal("attack.hotbarFull");
  const macro = made ?? (await Macro.create({ name: item.name, type: "script", img: item.img, command }));
  if (!macro) return;
  await game.user.assignHotbarMacro(macro, place);
  if (!slot) notify("info", t("attack.onHotbar", { weapon: item.name, slot: place }));
}
