// Serves the release build, and any pages that a test makes up, on a free port of this machine.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

export const dist = resolve(process.env.HANOI_DIST ?? join(import.meta.dirname, "../../../dist"));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Everything lives under a sub-path, as on a course site. */
const BASE = "/notes/week-3/";

export async function serve(folder = dist) {
  const made = new Map();
  const packed = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    requests.push(pathname);
    const name = pathname.slice(BASE.length).replace(/(^|\/)$/, "$1index.html");
    try {
      if (!pathname.startsWith(BASE)) throw new Error("outside the site");
      if (!packed.has(name))
        packed.set(name, gzipSync(made.get(name)?.body ?? (await readFile(join(folder, name)))));
      const type = TYPES[extname(name)] ?? "application/octet-stream";
      response.writeHead(200, {
        "content-type": type,
        "content-encoding": "gzip",
        ...made.get(name)?.headers,
      });
      response.end(packed.get(name));
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}${BASE}`;
  return {
    url,
    requests,
    /** Adds a file and gives its URL. */
    add(name, body, headers = {}) {
      made.set(name, { body, headers });
      packed.delete(name);
      return url + name;
    },
    /** Adds a page with this body, after the element's script, and gives its URL. */
    embed(body, headers) {
      const head = `<!doctype html><html lang="en"><title>Notes</title><link rel="icon" href="data:,"><script src="hanoi.js"></script>`;
      return this.add(`notes-${made.size}.html`, `${head}<body>${body}`, headers);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
