// Serves the built site from a sub-folder, as GitHub Pages does.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.TILTWING_TARGET ?? join(PROJECT, "target");

const FOLDER = "/games/tiltwing/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
};

export async function serve() {
  const site = join(TARGET, "web");
  const files = new Map(readdirSync(site).map((name) => [name, readFileSync(join(site, name))]));
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(files.has(name) ? 200 : 404, {
      "Content-Type": type,
      "Cache-Control": "max-age=600",
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, "localhost"), "listening");
  return {
    url: `http://localhost:${server.address().port}${FOLDER}`,
    files,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Runs the desktop build with these arguments, and returns its standard output. */
export const desktop = (...words) =>
  execFileSync(join(TARGET, "browser/tiltwing"), words, { encoding: "utf8" });
