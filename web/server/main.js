// `node main.js FOLDER` serves the built site in FOLDER. `cargo xtask web --serve` runs this script.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "./server.js";

const PORT = 8000;
const site = process.argv[2];

/** Reads from disk for every request, so that a rebuilt site needs no restart of the server. */
function readFile(name) {
  try {
    // Only names in the folder's listing are served, so a path cannot leave the folder.
    return readdirSync(site).includes(name) ? readFileSync(join(site, name)) : undefined;
  } catch {
    // A rebuild deletes the files for a moment.
    return undefined;
  }
}

try {
  const { url } = await startServer(readFile, { port: PORT });
  console.log(`The game is at ${url}`);
} catch (error) {
  console.error(`cannot listen on localhost:${PORT}: ${error.message}`);
  process.exitCode = 1;
}
