// The window for an item's profile.
import { findItem } from "../../foundry/documents.js";
import { t } from "../../foundry/text.js";
import { saveItemProfile } from "../../systems/profile.js";
import { LiveForm } from "../form.js";
import { HouseWindow, parts, showWindow } from "../window.js";
import { itemGroups } from "./item-fields.js";

/** An item's profile. The GM edits it, and its owners may read it. */
class ItemProfileWindow extends HouseWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["hd-item-profile"],
    window: { icon: "fa-solid fa-droplet", resizable: true },
    position: { width: 460 },
  };
  static override PARTS = parts("item-profile", "fields");

  protected override readonly liveForm = new LiveForm(
    () => itemGroups(this.item),
    (changes) => saveItemProfile(this.item, changes),
  );

  constructor(
    id: string,
    private item: Item.Implementation,
  ) {
    super({ id });
  }

  override get title(): string {
    return t("profile.itemTitle", { name: this.item.name });
  }

  protected override view(): object | null {
    const item = this.item.pack ? this.item : findItem(this.item.uuid);
    if (!item?.isOwner) return null;
    this.item = item;
    return { gm: game.user.isGM, form: this.liveForm.view(this.id, !game.user.isGM) };
  }
}

export const open = (item: Item.Implementation): Promise<void> =>
  showWindow(`item-${item.uuid}`, (id) => new ItemProfileWindow(id, item));
