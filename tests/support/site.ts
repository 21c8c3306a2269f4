import fs from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json', '.svg': 'image/svg+xml' };
const PACKAGES = path.join(import.meta.dirname, '../../node_modules');

/**
 * A web site on loopback. A route is HTML, or `(request, response) => HTML | undefined` (undefined: it answers itself).
 * A folder is served under a prefix, by default the installed packages under /npm/.
 * `requests` records all that arrive as `{ host, method, path, query, body }`.
 * Names under `.localhost` reach it too, as other sites: `site.url('/', 'other.localhost')`.
 */
export async function startSite(routes = {}, [prefix, folder] = ['/npm/', PACKAGES]) {
  const requests = [];
  const server = http.createServer(async (incoming, response) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const request = {
      host: url.hostname,
      method: incoming.method,
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers: incoming.headers,
      body: await text(incoming).catch(() => ''),
    };
    requests.push(request);
    response.setHeader('content-type', `${TYPES[path.extname(url.pathname)] ?? 'text/html'}; charset=utf-8`);
    const file = url.pathname.startsWith(prefix) && path.join(folder, url.pathname.slice(prefix.length));
    const route = routes[url.pathname] ?? (file ? await fs.readFile(file).catch(() => undefined) : undefined);
    if (route === undefined) return response.writeHead(url.pathname === '/favicon.ico' ? 204 : 404).end();
    const body = typeof route === 'function' ? await route(request, response) : route;
    if (typeof body === 'string' || Buffer.isBuffer(body)) response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  return {
    port,
    routes,
    requests,
    url: (pathname = '/', host = 'localhost') => `http://${host}:${port}${pathname}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
