import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['sky/server.ts', 'JSON.stringify(await lookUp(city))', 'await JSON.stringify(lookUp(city))']]],
  right: [
    [
      [
        'sky/server.ts',
        'async ({ city }) => say(JSON.stringify(await lookUp(city)))',
        '({ city }) => lookUp(city).then((data) => say(JSON.stringify(data)))',
      ],
    ],
  ],
} satisfies Proof;
