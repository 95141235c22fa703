import { ROOT } from '../../resolve';
import { process } from '../process';

const MEMORY = 2 ** 30;

/** The sandbox as a small Linux machine. Nothing here tells of the user's own. */
export default {
  EOL: '\n',
  devNull: '/dev/null',
  constants: { signals: {}, errno: {} },
  platform: () => process.platform,
  arch: () => process.arch,
  machine: () => 'x86_64',
  type: () => 'Linux',
  release: () => '0.0.0',
  version: () => 'sandbox',
  hostname: () => 'sandbox',
  endianness: () => 'LE',
  homedir: () => ROOT,
  tmpdir: () => '/tmp',
  userInfo: () => ({ uid: 1000, gid: 1000, username: 'user', homedir: ROOT, shell: null }),
  uptime: () => process.uptime(),
  loadavg: () => [0, 0, 0],
  totalmem: () => MEMORY,
  freemem: () => MEMORY,
  availableParallelism: () => 1,
  cpus: () => [{ model: 'sandbox', speed: 0, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } }],
  networkInterfaces: () => ({}),
};
