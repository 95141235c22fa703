import type { CallToolResult, Tool } from '@modelcontextprotocol/client';
import { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { AppTransport } from '@/host/app-transport';
import { Tap } from '@/host/tap';
import { Problem } from '@/i18n/problem';
import { APP_TYPE, appUriOf, isVisibleTo } from '@/wire/apps';
import { randomId } from '@/wire/ids';
import { dig, listAt, type JsonObject } from '@/wire/json';
import { sideLane } from '@/wire/lanes';
import { approvalsOf } from './approvals';
import { connectionOrThrow } from './chat-tools';
import type { Lab } from './lab';
import { currentLanguage } from './language';
import { serverName } from './projects';

export interface AppPage {
  html: string;
  /** The origins that it asks to fetch from or load from. */
  origins: string[];
}

export interface AppCall {
  serverId: string;
  tool: Tool;
  input: JsonObject;
  result: CallToolResult;
}

/** A call of the app's that waits for approval. */
export interface WaitingCall {
  id: string;
  params: JsonObject;
}

interface AppListener {
  onHeight: (height: number) => void;
  onWaiting: (call: WaitingCall | undefined) => void;
  onLink: (url: string) => void;
  onFlood: () => void;
  /** Gives the way to tell the app of a change of theme. */
  onReady: (setTheme: (theme: 'light' | 'dark') => void) => void;
}

/** Anything else could add a directive to the policy. */
const ORIGIN = /^(https?|wss?):\/\/(\*\.)?[a-z\d.-]+(:\d+)?$/i;

export async function readAppPage(lab: Lab, serverId: string, tool: Tool): Promise<AppPage> {
  const uri = appUriOf(tool);
  const connection = await connectionOrThrow(lab, serverId);
  const [page] = uri.startsWith('ui://') ? (await connection.readResource(uri)).contents : [];
  if (page?.mimeType !== APP_TYPE) throw new Problem((text) => text.explorer.app.notAnApp(uri));
  const bytesOf = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const csp = dig(page, '_meta', 'ui', 'csp');
  const asked = [...listAt(csp, 'connectDomains'), ...listAt(csp, 'resourceDomains')].map(String);
  return {
    html: 'text' in page ? page.text : new TextDecoder().decode(bytesOf(page.blob)),
    origins: [...new Set(asked.filter((origin) => ORIGIN.test(origin)))],
  };
}

export function appPolicy(origins: string[]): string {
  const allowed = origins.join(' ');
  return [
    "default-src 'none'",
    ...['script', 'style'].map((kind) => `${kind}-src 'unsafe-inline' ${allowed}`),
    ...['img', 'font', 'media', 'connect'].map((kind) => `${kind}-src data: blob: ${allowed}`),
    "form-action 'none'",
    "base-uri 'none'",
  ].join('; ');
}

/** Is the host to the app in `frame`, until `closed` aborts. */
export async function hostApp(
  lab: Lab,
  frame: Window,
  call: AppCall,
  listener: AppListener,
  closed: AbortSignal,
): Promise<void> {
  const { serverId, tool, input, result } = call;
  const server = { id: serverId, name: serverName(lab, serverId) };
  const bridge = new AppBridge(
    null,
    { name: 'mcp-glassbox', version: '0.1.0' },
    { serverTools: {}, serverResources: {}, openLinks: {} },
    {
      hostContext: {
        displayMode: 'inline',
        availableDisplayModes: ['inline'],
        locale: currentLanguage().language,
        toolInfo: { tool },
      },
    },
  );
  let isAsking = false;
  bridge.oncalltool = async ({ name, arguments: args }) => {
    const connection = await connectionOrThrow(lab, serverId);
    const wanted = connection.listing.tools.find(
      (listed) => listed.name === name && isVisibleTo('app', listed),
    );
    if (!wanted) throw new Error(`The server offers no tool named ${name} to its apps`);
    if (isAsking) throw new Error('Another call waits for approval');
    const callId = randomId();
    const onAsk = (): void => {
      isAsking = true;
      listener.onWaiting({ id: callId, params: { name, arguments: args } });
    };
    const permit = await approvalsOf(lab).getState().approve({ server, tool: wanted }, callId, onAsk, closed);
    isAsking = false;
    listener.onWaiting(undefined);
    if (!permit) throw new Error('The user did not allow this call');
    return connection.callTool({ name, arguments: args }, { signal: closed });
  };
  bridge.onreadresource = async ({ uri }) =>
    (await connectionOrThrow(lab, serverId)).readResource(uri, { signal: closed });
  bridge.onopenlink = async ({ url }) => {
    listener.onLink(url);
    return {};
  };
  bridge.addEventListener('sizechange', ({ height }) => height !== undefined && listener.onHeight(height));
  bridge.addEventListener('initialized', () => {
    void bridge.sendToolInput({ arguments: input });
    void bridge.sendToolResult(result);
    listener.onReady((theme) => void bridge.sendHostContextChange({ theme }));
  });
  closed.addEventListener('abort', () => void bridge.close());
  await bridge.connect(
    new AppTransport(frame, new Tap(lab.trace, sideLane(server.name, 'App')), listener.onFlood),
  );
}
