// Serves the built site from a sub-folder, as GitHub Pages does.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startServer } from "../server/server.js";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.TILTWING_TARGET ?? join(PROJECT, "target");

const FOLDER = "/games/tiltwing/";
const CACHE_SECONDS = 600;

/** Starts a server for a copy of the site in memory. A test may edit the returned `files`. */
export async function serve() {
  const site = join(TARGET, "web");
  const files = new Map(readdirSync(site).map((name) => [name, readFileSync(join(site, name))]));
  const options = { folder: FOLDER, cacheSeconds: CACHE_SECONDS };
  const server = await startServer((name) => files.get(name), options);
  return { ...server, files };
}

/** Runs the desktop build with these arguments, and returns its standard output. */
export const desktop = (...words) =>
  execFileSync(join(TARGET, "browser/tiltwing"), words, { encoding: "utf8" });
