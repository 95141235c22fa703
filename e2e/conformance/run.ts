// Runs what each revision of the protocol requires of a client, from the official suite, against client.ts.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PROTOCOL_VERSIONS } from '../../src/wire/events';
import { peer, requireNewerNode } from '../support/peers';

const node = requireNewerNode();
const suite = join(peer('@modelcontextprotocol/conformance', '0.2.0-alpha.12'), 'dist/index.js');
const command = 'node --import tsx e2e/conformance/client.ts';

for (const revision of Object.values(PROTOCOL_VERSIONS)) {
  const args = ['client', '--command', command, '--requirements', revision, '--timeout', '120000'];
  if (spawnSync(node, [suite, ...args], { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
