// A static file server for loopback, which behaves as a plain static host does.

import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/**
 * @param {Record<string, string>} folders By URL prefix, which starts and ends with a slash. The first match wins.
 * @param {number} port Any free one, if 0.
 * @returns {Promise<{ origin: string, close(): void }>}
 */
export function serve(folders, port = 0, isCompressed = false) {
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "/", "http://localhost");
    const [prefix, folder] = Object.entries(folders).find(([start]) => pathname.startsWith(start)) ?? [];
    let path = prefix && folder ? join(folder, normalize(`/${pathname.slice(prefix.length)}`)) : "";
    if (existsSync(path) && statSync(path).isDirectory()) {
      if (!pathname.endsWith("/")) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
      path = join(path, "index.html");
    }
    const status = existsSync(path) ? 200 : 404;
    if (status === 404) path = join(folder ?? "", "404.html");
    if (!folder || !existsSync(path)) return response.writeHead(404).end("Not found");
    const headers = { "content-type": MEDIA_TYPES[extname(path)] ?? "text/plain" };
    if (!isCompressed) return response.writeHead(status, headers).end(readFileSync(path));
    return response.writeHead(status, { ...headers, "content-encoding": "gzip" }).end(gzipSync(readFileSync(path)));
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ origin: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() });
    });
  });
}
