import {
  Client,
  type CallToolRequest,
  type CallToolResult,
  type Progress,
  type Transport,
} from '@modelcontextprotocol/client';
import type { Era } from '@/wire/events';
import { withMark, type CallMark } from './call-marks';
import type { Listing } from './listing';
import type { Tap } from './tap';

const PROBE_TIMEOUT_MS = 1000;
const QUIET_TIMEOUT_MS = 60_000;
const TOTAL_TIMEOUT_MS = 600_000;

export interface CallOptions extends CallMark {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** One SDK client, joined to one run of one server. */
export class Connection {
  readonly client: Client;
  readonly tap: Tap;

  /** `modern` tries 2026-07-28 and falls back to the handshake; `legacy` opens with it. */
  constructor(tap: Tap, era: Era) {
    this.tap = tap;
    this.client = new Client(
      { name: 'mcp-glassbox', version: '0.1.0' },
      {
        versionNegotiation: {
          mode: era === 'modern' ? 'auto' : 'legacy',
          probe: { timeoutMs: PROBE_TIMEOUT_MS },
        },
      },
    );
  }

  /** The era that the two sides settled on. */
  get era(): Era {
    return this.client.getProtocolEra() ?? 'legacy';
  }

  async open(transport: Transport): Promise<Listing> {
    await this.client.connect(transport);
    const offers = this.client.getServerCapabilities() ?? {};
    return {
      tools: offers.tools ? (await this.client.listTools()).tools : [],
      resources: offers.resources ? (await this.client.listResources()).resources : [],
      templates: offers.resources ? (await this.client.listResourceTemplates()).resourceTemplates : [],
      prompts: offers.prompts ? (await this.client.listPrompts()).prompts : [],
    };
  }

  /** A tool error is a result with `isError`. A protocol error, a timeout or a lost connection rejects. */
  callTool(params: CallToolRequest['params'], options: CallOptions = {}): Promise<CallToolResult> {
    return this.client.callTool(
      { ...params, arguments: withMark(params.arguments, options) },
      {
        signal: options.signal,
        onprogress: options.onProgress,
        timeout: QUIET_TIMEOUT_MS,
        resetTimeoutOnProgress: true,
        maxTotalTimeout: TOTAL_TIMEOUT_MS,
      },
    );
  }
}
