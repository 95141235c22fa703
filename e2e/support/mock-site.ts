import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A site on this machine that any page may call, and that notes who did. */
export async function mockSite() {
  const heard: { url?: string; cookie?: string }[] = [];
  const site = createServer(({ url, headers }, response) => {
    heard.push({ url, cookie: headers.cookie });
    response
      .writeHead(url === '/moved' ? 302 : 200, { 'access-control-allow-origin': '*', location: '/elsewhere' })
      .end('poured');
  }).on('upgrade', ({ url }, socket) => {
    heard.push({ url });
    socket.destroy();
  });
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return { heard, host: `127.0.0.1:${(site.address() as AddressInfo).port}` };
}
