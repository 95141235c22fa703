import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const BUILT_COMMAND = fileURLToPath(new URL('../../dist-cli/mcp-glassbox.mjs', import.meta.url));

/** Starts `mcp-glassbox` on a free port, and returns once it has printed its link. */
export async function startCommand(args: string[], { file = BUILT_COMMAND, env = {} } = {}) {
  const child = spawn(process.execPath, [file, '--port', '0', '--no-open', ...args], {
    env: { ...process.env, LC_ALL: 'en_US.UTF-8', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout.setEncoding('utf8'), 'data'), exited]);
  const link = /http:\S+/.exec(String(printed))?.[0];
  if (!link) throw new Error(`mcp-glassbox ended with ${printed}`);
  const stop = async () => {
    child.kill();
    return (await exited)[0] as number | null;
  };
  return { link, printed: String(printed), stop };
}
