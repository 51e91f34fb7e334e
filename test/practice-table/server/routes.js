import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, join, resolve, sep } from "node:path";
import { USERS } from "../shared/users.js";
import { clientScript } from "./bundle.js";
import { readWorld, TABLE_DIR, worldNames } from "./catalog.js";
import { FONT_AWESOME, placeholderIcon } from "./icons.js";
import { gamePage, joinPage } from "./pages.js";

/** Hosted Foundry can run under a route prefix, so the table always does. */
export const PREFIX = "/table";

const HANDLEBARS = createRequire(import.meta.url).resolve("handlebars/dist/handlebars.min.js");

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

const found = (extension, body) => ({ status: 200, type: TYPES[extension] ?? "text/plain; charset=utf-8", body });
/** Marks an answer that is the same for every world. */
const constant = (answer) => answer && { ...answer, constant: true };
const redirect = (location) => ({ status: 303, location });

/** A tab shows this between two tables. Its title says that nothing of the last one is left. */
const WIPE_PAGE = `<!doctype html><link rel="icon" href="data:,"><script>
  localStorage.clear();
  sessionStorage.clear();
  window.name = "";
  if (!document.cookie) document.title = "Wiped";
</script>`;

function fileIn(folder, parts) {
  const path = resolve(folder, ...parts);
  const inside = path.startsWith(resolve(folder) + sep) && existsSync(path) && statSync(path).isFile();
  return inside ? found(extname(path), readFileSync(path)) : null;
}

function tableStyles() {
  const folder = join(TABLE_DIR, "styles");
  const own = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const icons = readFileSync(join(FONT_AWESOME, "css/all.min.css"), "utf8").replaceAll("../webfonts/", "webfonts/");
  return `@layer core, system, modules;\n@layer core {\n${icons}\n${own.join("\n")}\n}`;
}

async function worldTitles({ generation, options }) {
  const names = options.switchable ? worldNames() : [];
  return Promise.all(names.map(async (id) => ({ id, title: (await readWorld(id, { generation })).title })));
}

function moduleFile(session, [id, ...parts]) {
  if (id === session.manifest?.id) return fileIn(session.moduleDir, parts);
  const script = session.modules.find((module) => module.id === id)?.script;
  return script ? found(".js", script) : fileIn(join(TABLE_DIR, "modules"), [id, ...parts]);
}

function icon(path) {
  const extension = extname(path);
  return /^\.(svg|png|webp|jpg)$/.test(extension) ? found(".svg", placeholderIcon(basename(path, extension))) : null;
}

/** The answer to a request as `{ status, type, body, location, constant }`, or null when there is no such thing. */
export async function route(session, method, { pathname, searchParams }) {
  if (pathname === "/" || pathname === PREFIX) return redirect(`${PREFIX}/`);
  if (!pathname.startsWith(`${PREFIX}/`)) return null;
  const [first, ...rest] = pathname
    .slice(PREFIX.length + 1)
    .split("/")
    .map(decodeURIComponent);
  const user = searchParams.get("user");
  if (method === "POST" && first === "world" && session.options.switchable) {
    await session.load(searchParams.get("id"));
    session.broadcast({ kind: "reload" });
    return { status: 204 };
  }
  switch (first) {
    case "":
      return found(".html", joinPage(session));
    case "game": {
      if (!Object.hasOwn(USERS, user)) return redirect(`${PREFIX}/`);
      const seat = { user, tab: searchParams.get("tab") ?? user, prefix: PREFIX, worlds: await worldTitles(session) };
      return found(".html", gamePage(session, seat));
    }
    case "wipe":
      return found(".html", WIPE_PAGE);
    case "client":
      return rest[0] === `${session.system.id}.js`
        ? constant(found(".js", await clientScript(session.system.id)))
        : null;
    case "handlebars.js":
      return constant(found(".js", readFileSync(HANDLEBARS)));
    case "table.css":
      return constant(found(".css", tableStyles()));
    case "webfonts":
      return constant(fileIn(join(FONT_AWESOME, "webfonts"), rest));
    case "modules":
      return moduleFile(session, rest);
    case "systems":
      return constant(fileIn(join(TABLE_DIR, "systems"), rest) ?? icon(pathname));
    case "icons":
      return constant(icon(pathname));
    default:
      return null;
  }
}
