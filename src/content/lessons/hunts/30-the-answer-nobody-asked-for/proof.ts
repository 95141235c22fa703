import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['bare/server.js', 'id === undefined', 'false']]],
  right: [[['bare/server.js', 'id === undefined', "method.startsWith('notifications/')"]]],
} satisfies Proof;
