import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface Site {
  /** The home page's address, ending in a slash. */
  readonly url: string;
  stop(): Promise<void>;
}

/** Answers requests as a plain static host would, with the built site in `folder` at `base`. */
export function siteHandler(folder: string, base = ''): RequestListener {
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    const url = request.url ?? '/';
    if (!url.startsWith(`${base}/`)) {
      response.writeHead(302, { location: `${base}/` }).end();
      return;
    }
    request.url = url.slice(base.length);
    files(request, response, () => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(readFileSync(join(folder, '404.html')));
    });
  };
}

/** Listens on this machine only. Port 0 takes any free one. */
export async function listen(handler: RequestListener, base = '', port = 0): Promise<Site> {
  const server = createServer(handler);
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', resolve);
  });
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${base}/`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
