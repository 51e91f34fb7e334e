// An effect's own sheet. It lists the configured statuses alone, so saving it drops any other (dnd5e's issue 3723).
import { DocumentSheetV2 } from "../apps/document-sheet.js";
import { html } from "../html.js";
import { allStatuses } from "../statuses.js";

export class ActiveEffectConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    classes: ["active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  async _renderHTML() {
    const option = ({ id, name }) =>
      html`<option value="${id}" ${this.document.statuses.has(id) && "selected"}>${game.i18n.localize(name)}</option>`;
    return html`<select multiple aria-label="Statuses">
        ${allStatuses().map(option)}
      </select>
      <button type="submit">Save changes</button>`;
  }

  _replaceHTML(markup, content) {
    content.innerHTML = markup;
  }

  async _processSubmitData(event, form) {
    await this.document.update({
      statuses: [...form.querySelector("select").selectedOptions].map(({ value }) => value),
    });
  }
}
