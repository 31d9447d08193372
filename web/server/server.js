// The static web server for `cargo xtask web --serve` and for the browser tests.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";

/** `.wasm` is left out on purpose: the game must load from hosts that do not know that type. */
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
};

/**
 * Starts a server on localhost, and returns its `url` and a `stop` function. `readFile` returns the
 * contents of a file name, or undefined if there is no such file. Port 0 picks any free port.
 */
export async function startServer(readFile, { port = 0, folder = "/", cacheSeconds = 0 }) {
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(folder, "") || "index.html";
    const contents = readFile(name);
    response.writeHead(contents === undefined ? 404 : 200, {
      "Content-Type": CONTENT_TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": `max-age=${cacheSeconds}`,
    });
    response.end(contents);
  });
  await once(server.listen(port, "localhost"), "listening");
  return {
    url: `http://localhost:${server.address().port}${folder}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
