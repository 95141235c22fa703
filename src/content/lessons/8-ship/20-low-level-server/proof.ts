import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [
      [
        'units/server.ts',
        "return { ...say('amount must be a number.'), isError: true };",
        "throw new Error('amount must be a number.');",
      ],
    ],
  ],
  right: [[['units/server.ts', 'String(amount * factor)', '(factor * amount).toFixed(1)']]],
} satisfies Proof;
