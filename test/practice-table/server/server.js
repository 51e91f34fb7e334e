import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { USERS } from "../shared/users.js";
import { clientScript } from "./bundle.js";
import { TABLE_DIR } from "./catalog.js";
import { PREFIX, route } from "./routes.js";
import { Session } from "./session.js";

const HOST = "127.0.0.1";
const DIST = join(TABLE_DIR, "../../dist");

/** The table has no passwords, so it turns away what another site's page sends to it. */
const isOwnPage = ({ headers: { origin, host } }) => !origin || origin.replace(/^https?:\/\//, "") === host;

async function respond(session, request, response, cacheable) {
  let answer;
  try {
    const url = new URL(request.url, `http://${HOST}`);
    if (session) answer = isOwnPage(request) ? await route(session, request.method, url) : { status: 403 };
  } catch (error) {
    answer = { status: 500, body: error.message };
  }
  answer ??= { status: 404, body: "Not found" };
  const { status, type = "text/plain; charset=utf-8", body, location, constant } = answer;
  const caching = cacheable && constant ? "max-age=86400, immutable" : "no-cache";
  response.writeHead(status, { "content-type": type, "cache-control": caching, ...(location && { location }) });
  response.end(body);
}

/** Loads a world. Takes the options of `openTable`. */
export async function openSession({ world = "dnd5e", worldData, moduleDir = DIST, ...options }) {
  if (moduleDir && !existsSync(join(moduleDir, "module.json"))) {
    throw new Error(`There is no module.json in ${moduleDir}. Run "npm run build" first.`);
  }
  const session = new Session({ ...options, moduleDir });
  await session.load(worldData ?? world);
  await clientScript(session.system.id);
  return session;
}

/**
 * Listens on loopback. `serve(session)` says which world answers, if any, and ends the last one's connections.
 * With `cacheable`, browsers may keep the table's own files, so an edit to one does not show on a reload.
 */
export async function listen({ port = 0, cacheable = false }) {
  let session = null;
  const server = createServer((request, response) => respond(session, request, response, cacheable));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const query = new URLSearchParams(request.url.split("?")[1]);
    const user = query.get("user");
    if (!session || !isOwnPage(request) || !Object.hasOwn(USERS, user)) return socket.destroy();
    sockets.handleUpgrade(request, socket, head, (client) => session.connect(client, user, query.get("tab")));
  });
  // A connection that the server ends for being idle can fail a request that is already on its way.
  server.keepAliveTimeout = 0;
  await once(server.listen(port, HOST), "listening");

  function serve(next) {
    for (const client of sockets.clients) client.terminate();
    session = next;
  }
  async function close() {
    serve(null);
    server.closeAllConnections();
    await once(server.close(), "close");
  }
  return { url: `http://${HOST}:${server.address().port}${PREFIX}/`, serve, close };
}

/** Serves one world on loopback. Takes the options of `openTable`, and a `port`. */
export async function startServer({ port, ...options }) {
  const session = await openSession(options);
  const { url, serve, close } = await listen({ port });
  serve(session);
  return { session, url, close };
}
