import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [
      [
        'finder/server.ts',
        'tea.includes(word));',
        "tea.includes(word)); if (!found.length) throw new Error('Nothing was found.');",
      ],
    ],
  ],
  right: [
    [['finder/server.ts', 'say(JSON.stringify({ found }))', "say(found.join() || 'Nothing was found.')"]],
  ],
} satisfies Proof;
