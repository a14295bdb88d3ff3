import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { extname } from "node:path";
import { UsageError } from "../errors.js";
import type { Site } from "./site.js";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html",
  ".css": "text/css",
  ".txt": "text/plain",
  ".js": "text/javascript",
};

/** It serves from memory, so it can give away no file of this computer. */
export async function serveStudio(site: Site, host: string, port: number): Promise<Server> {
  const server = createServer(({ url = "" }, response) => {
    const path = url.split("?")[0].slice(1) || "index.html";
    const content = site.get(path);
    if (content === undefined) response.writeHead(404).end();
    else response.setHeader("Content-Type", `${TYPES[extname(path)]}; charset=utf-8`).end(content);
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A browser keeps work by the page's address, so on the next free port it would seem to be lost.
    throw new UsageError(
      code === "EADDRINUSE"
        ? `port ${port} is in use, perhaps by a studio that is running already; stop that, or give --port`
        : `cannot serve the studio: ${message}`,
    );
  }
  return server;
}
