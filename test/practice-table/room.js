// Where a table stands: a server's address, and the browser profiles that have been to it.
// Starting these costs more than most tests do, so after `reuseRooms()` a closed table leaves its room to the next.
import { launchBrowser } from "../../tools/browser.js";
import { Profile } from "./profile.js";
import { listen } from "./server/server.js";

let browser = null;
let reusing = false;
const vacant = [];

export function reuseRooms() {
  reusing = true;
}

export async function closeBrowser() {
  const closing = browser;
  browser = null;
  await Promise.all(vacant.splice(0).map((room) => room.server.close()));
  await (await closing)?.close();
}

export class Room {
  #browser;
  #spare = [];
  #lent = [];

  /** A room that serves `session`. */
  static async take(session) {
    browser ??= launchBrowser({ shortLived: reusing });
    const room = vacant.pop() ?? new Room(await browser, await listen({ cacheable: true }));
    room.server.serve(session);
    return room;
  }

  constructor(launched, server) {
    this.#browser = launched;
    this.server = server;
  }

  /** A browser profile with nothing stored in it. */
  lendProfile() {
    const profile = Promise.resolve(this.#spare.shift() ?? Profile.open(this.#browser));
    this.#lent.push(profile);
    return profile;
  }

  /** Ends the table's pages and connections. With `reuse`, whatever can be wiped is kept for the next table. */
  async vacate({ reuse }) {
    const profiles = await Promise.all(this.#lent.splice(0));
    if (!reusing || !reuse || !this.#browser.isConnected()) {
      await Promise.all([...profiles, ...this.#spare].map((profile) => profile.close()));
      return this.server.close();
    }
    const wiped = await Promise.all(profiles.map((profile) => profile.wipe(`${this.server.url}wipe`)));
    await Promise.all(profiles.map((profile, index) => wiped[index] || profile.close()));
    this.#spare.unshift(...profiles.filter((_, index) => wiped[index]));
    this.server.serve(null);
    vacant.push(this);
  }
}
