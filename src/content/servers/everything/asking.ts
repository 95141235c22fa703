// Tools that need something from the client before they can finish.
// Each returns inputRequired(...) and runs again once the answer has come. For clients older
// than 2026-07-28, the SDK turns the same return value into a request from server to client.
import { acceptedContent, inputRequired, inputResponse, type McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });
const annotations = { readOnlyHint: true };

// A form is flat: strings, numbers, booleans and choices. It must never ask for a secret.
const profile = z.object({
  name: z.string().min(1).meta({ title: 'Your name' }),
  level: z.enum(['beginner', 'regular', 'expert']).default('beginner').meta({ title: 'MCP experience' }),
  servers: z.int().min(0).max(1000).optional().meta({ title: 'Servers written' }),
  newsletter: z.boolean().default(false).meta({ title: 'Pretend to subscribe' }),
});
const word = z.object({ word: z.string().min(1).meta({ title: 'A word' }) });

export function addAskingTools(server: McpServer) {
  server.registerTool(
    'ask_form',
    { description: 'Ask the user to fill in a form. Shows form elicitation.', annotations },
    ({ mcpReq }) => {
      const reply = inputResponse(mcpReq.inputResponses, 'profile');
      if (reply.kind !== 'elicit') {
        const form = inputRequired.elicit({ message: 'Who is there?', requestedSchema: profile });
        return inputRequired({ inputRequests: { profile: form } });
      }
      if (reply.action !== 'accept') return say(`The user chose to ${reply.action}.`);
      return say(`The user answered ${JSON.stringify(profile.parse(reply.content))}`);
    },
  );

  // Secrets go to a web page of the server's own, and never pass through the client.
  server.registerTool(
    'ask_url',
    { description: 'Ask the user to open a web page. Shows URL elicitation.', annotations },
    ({ mcpReq }) => {
      const reply = inputResponse(mcpReq.inputResponses, 'visit');
      if (reply.kind !== 'elicit') {
        const message = 'A real server would have you sign in here. This page is only an example.';
        const visit = inputRequired.elicitUrl({ message, url: 'https://example.com/' });
        return inputRequired({ inputRequests: { visit } });
      }
      return say(`The user chose to ${reply.action}.`);
    },
  );

  // Nothing survives between rounds except requestState, which the client hands back.
  // A client could alter it. That is harmless here; sign it with createRequestStateCodec where it is not.
  server.registerTool(
    'ask_twice',
    { description: 'Ask for two words, one after the other. Shows requestState.', annotations },
    ({ mcpReq }) => {
      const ask = (message: string) => ({ word: inputRequired.elicit({ message, requestedSchema: word }) });
      if (inputResponse(mcpReq.inputResponses, 'word').kind === 'missing') {
        return inputRequired({ inputRequests: ask('Type a first word.') });
      }
      const latest = acceptedContent(mcpReq.inputResponses, 'word', word)?.word;
      if (latest === undefined) return say('The user gave no word.');
      const first = mcpReq.requestState<string>();
      if (first !== undefined) return say(`The words are "${first}" and "${latest}".`);
      return inputRequired({ inputRequests: ask('Type a second word.'), requestState: latest });
    },
  );

  server.registerTool(
    'ask_model',
    {
      description: "Put a question to the host's model. Shows sampling, which is deprecated.",
      inputSchema: z.object({ question: z.string().default('Name one good thing about tea.') }),
      annotations,
    },
    ({ question }, { mcpReq }) => {
      const reply = inputResponse(mcpReq.inputResponses, 'answer');
      if (reply.kind !== 'sampling') {
        const answer = inputRequired.createMessage({
          messages: [{ role: 'user', content: { type: 'text', text: question } }],
          maxTokens: 200,
        });
        return inputRequired({ inputRequests: { answer } });
      }
      const texts = [reply.result.content].flat().map((block) => (block.type === 'text' ? block.text : ''));
      return say(`${reply.result.model} said: ${texts.join('')}`);
    },
  );

  server.registerTool(
    'list_roots',
    { description: 'Ask which folders the user works in. Shows roots, which are deprecated.', annotations },
    ({ mcpReq }) => {
      const reply = inputResponse(mcpReq.inputResponses, 'roots');
      if (reply.kind !== 'roots')
        return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
      return say(reply.roots.map((root) => root.uri).join('\n') || 'The client shared no roots.');
    },
  );
}
