import type { CallToolResult } from '@modelcontextprotocol/server';

export function refuse(): CallToolResult {
  // #region error
  return { isError: true, content: [{ type: 'text', text: 'Why it failed' }] };
  // #endregion
}
