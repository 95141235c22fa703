import type { Entry } from './entry';

/** `outside` is whatever a server fetches from. */
export type Party = 'model' | 'host' | 'server' | 'outside';

/** Who sent an event to whom. Output and the start or end of a process go to nobody. */
export function routeOf({ event, role }: Entry): { from: Party; to?: Party } {
  const along = (forward: boolean, asker: Party, asked: Party): { from: Party; to: Party } =>
    forward ? { from: asker, to: asked } : { from: asked, to: asker };
  switch (event.kind) {
    case 'mcp':
      return along(event.from === 'client', 'host', 'server');
    case 'model':
      return along(event.from === 'host', 'host', 'model');
    case 'http':
      return event.purpose === 'fetch'
        ? along(role === 'request', event.byHost ? 'host' : 'server', 'outside')
        : along(role === 'request', 'host', 'server');
    default:
      return { from: event.kind === 'stdout' || event.byHost ? 'host' : 'server' };
  }
}
