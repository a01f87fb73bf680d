// The plainest of web hosts: files under a sub-path, with no compression and no word on caching.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { after } from "node:test";

const SUB_PATH = "/maths/year-7/";
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** A test may change `folder`, and read in `asked` each request's method and file. With `isDown`, every connection is cut. */
export async function host(folder) {
  const site = { folder, asked: [], isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.socket.destroy();
    const [path] = request.url.split("?");
    const name = path === SUB_PATH ? "index.html" : basename(path);
    site.asked.push(`${request.method} ${name}`);
    const bytes = path.startsWith(SUB_PATH) && (await readFile(join(site.folder, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  after(() => server.closeAllConnections());
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}` });
}
