// A protected server signs nobody in. It says where to get a token, and checks the one it is shown.
import {
  createMcpHandler,
  getOAuthProtectedResourceMetadataUrl,
  McpServer,
  requireBearerAuth,
  requireScopes,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import { answerSignIn, issuerAt, verifier } from './sign-in.ts';

const entries = ['Dear diary, today I read a JSON-RPC message.'];

const mcp = createMcpHandler(() => {
  const server = new McpServer({ name: 'diary', version: '1.0.0' });

  server.registerTool(
    'read_diary',
    { description: 'Read every entry of the diary.', annotations: { readOnlyHint: true } },
    () => ({ content: [{ type: 'text', text: entries.join('\n') }] }),
  );

  server.registerTool(
    'write_diary',
    {
      description: 'Add an entry to the diary.',
      inputSchema: z.object({ entry: z.string() }),
      // A token without this scope gets a 403, and the client asks the user for more.
      scopeChallenge: requireScopes('diary:read', 'diary:write'),
    },
    ({ entry }) => ({ content: [{ type: 'text', text: `Saved as entry ${entries.push(entry)}.` }] }),
  );

  return server;
});

export default {
  async fetch(request: Request): Promise<Response> {
    const signIn = await answerSignIn(request);
    if (signIn) return signIn;

    const resource = new URL('/mcp', request.url);
    const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resource);
    if (request.url === resourceMetadataUrl) {
      return Response.json({ resource, authorization_servers: [issuerAt(request)] });
    }

    const authInfo = await requireBearerAuth({
      verifier,
      requiredScopes: ['diary:read'],
      // A token that was issued for another server is no good here.
      expectedResource: resource,
      resourceMetadataUrl,
    })(request);
    return authInfo instanceof Response ? authInfo : mcp.fetch(request, { authInfo });
  },
};
