import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure, reasonOf } from './failure';
import { text } from './text';

export const LOOPBACK = '127.0.0.1';

/** Returns the port, which the system chooses when `port` is 0. */
export async function listen(server: Server, address: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Failure(busy ? text.portBusy(port) : text.cannotListen(`${address}:${port}`, reasonOf(error)));
  }
  return (server.address() as AddressInfo).port;
}
