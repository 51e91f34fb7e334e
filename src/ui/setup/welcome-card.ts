// Posts the welcome card. Loaded only in a world that has not had one.
import { unasked } from "../../foundry/chat-scroll.js";
import { wordsHtml } from "../../foundry/chat-words.js";
import { MODULE_ID } from "../../foundry/module.js";
import { FORMAT } from "../../foundry/records.js";
import { setSetting } from "../../foundry/settings.js";
import { templatePath } from "../../foundry/templates.js";
import { t } from "../../foundry/text.js";
import { assertWriter } from "../../play/sync/writer.js";
import { isWelcome, WELCOMED } from "./welcome.js";
import { whatChanged } from "./what-changed.js";

/** Whispers the welcome to every GM, unless a tab posted it and closed before it could set `WELCOMED`. */
export async function postWelcome(): Promise<void> {
  if (!game.messages.some(isWelcome)) {
    const content = await foundry.applications.handlebars.renderTemplate(templatePath("welcome"), {
      title: wordsHtml({ key: "setup.welcome" }),
      changes: whatChanged().map(wordsHtml),
      open: wordsHtml({ key: "setup.open" }),
    });
    const flags: object = { [MODULE_ID]: { welcome: { format: FORMAT } } };
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    assertWriter();
    await ChatMessage.implementation.create({ content, flags, whisper, speaker: { alias: t("title") } }, unasked());
  }
  await setSetting(WELCOMED, true);
}
