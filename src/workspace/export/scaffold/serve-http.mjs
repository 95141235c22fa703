// Serves the handler that the program exports, to this computer only.
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import {
  localhostHostValidation,
  localhostOriginValidation,
  toNodeHandler,
} from '@modelcontextprotocol/node';

const exported = Object.values(await import(pathToFileURL(process.argv[1]).href));
const handler = exported.find((value) => typeof value?.fetch === 'function');
if (!handler) throw new Error(`${process.argv[1]} exports no handler. Export what createMcpHandler returns.`);

// Without these, any web page could call the server through the user's browser.
const guards = [localhostHostValidation(), localhostOriginValidation()];
const respond = toNodeHandler(handler);

const server = createServer((request, response) => {
  if (guards.every((allows) => allows(request, response))) void respond(request, response);
});
server.listen(Number(process.env.PORT || 3000), '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${server.address().port}/mcp`);
});
