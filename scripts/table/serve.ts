import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { extname } from 'node:path';
import { InputError } from '../../engine/spec/errors.ts';

export const LOOPBACK = '127.0.0.1';
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves some files to this machine alone. `/open` leads to the link, if there is one. */
export async function serveTable(files: ReadonlyMap<string, string>, port: number, link = ''): Promise<Server> {
  const server = createServer(({ url = '/', headers }, response) => {
    const name = url.replace(/^\/|\?.*/g, '') || 'index.html';
    // Another site must not read an unpublished game by pointing its own name at this address.
    if (![LOOPBACK, 'localhost'].includes(headers.host?.replace(/:\d+$/, '') ?? '')) response.writeHead(403).end();
    else if (name === 'open') response.writeHead(302, { location: `/${link}` }).end();
    else if (!files.has(name)) response.writeHead(404).end('Not found');
    else
      response
        .writeHead(200, { 'content-type': `${TYPES[extname(name)]}; charset=utf-8`, 'cache-control': 'no-store' })
        .end(files.get(name));
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      `Port ${port} is ${code === 'EADDRINUSE' ? 'in use' : 'not allowed'}. Choose another with --port.`,
    );
  });
  return server;
}
