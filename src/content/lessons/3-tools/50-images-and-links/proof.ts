import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['gallery/server.ts', 'uri: `tea://guides/${tea}`, name', "uri: 'tea://guides/sencha', name"]]],
  right: [[['gallery/server.ts', "name: 'guide'", "name: tea, mimeType: 'text/plain'"]]],
} satisfies Proof;
