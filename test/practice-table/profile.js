// One user's browser profile at a table. Its first tab can be wiped and lent to the next table.
import { watchForChanges } from "./lasting-changes.js";

const VIEWPORT = { width: 1366, height: 768 };
const TIMEOUT = 30_000;

export class Profile {
  /** Called with each page error and each console message. The table that has the profile sets them. */
  onError = null;
  onConsole = null;
  #context;
  #firstTab;
  #firstTabTaken = false;
  #wasChanged;

  static async open(browser) {
    const context = await browser.newContext({ viewport: VIEWPORT });
    context.setDefaultTimeout(TIMEOUT);
    return new Profile(context, await context.newPage());
  }

  constructor(context, firstTab) {
    this.#context = context;
    this.#firstTab = firstTab;
    context.on("weberror", (event) => this.onError?.(event.error()));
    context.on("console", (message) => this.onConsole?.(message));
    this.#wasChanged = watchForChanges(firstTab);
  }

  async newTab() {
    if (this.#firstTabTaken) return this.#context.newPage();
    this.#firstTabTaken = true;
    return this.#firstTab;
  }

  /** Makes the profile as good as new, on an empty page of the table's origin. Gives false if that cannot be done. */
  async wipe(emptyPage) {
    const page = this.#firstTab;
    this.onError = this.onConsole = null;
    if (page.isClosed() || this.#wasChanged()) return false;
    try {
      await Promise.all(this.#context.pages().map((other) => other !== page && other.close()));
      // The storage is cleared from the empty page, since the game's page writes to it as it unloads.
      await page.goto(emptyPage, { timeout: 5000 });
      if ((await page.title()) !== "Wiped") return false;
      await page.mouse.move(-1, -1);
      const { width, height } = page.viewportSize();
      if (width !== VIEWPORT.width || height !== VIEWPORT.height) await page.setViewportSize(VIEWPORT);
    } catch {
      return false;
    }
    this.#firstTabTaken = false;
    return true;
  }

  close() {
    this.onError = this.onConsole = null;
    return this.#context.close();
  }
}
