import type { Proof } from '@/course/lesson';

const FORMULA = '((fahrenheit - 32) * 5) / 9';

export default {
  wrong: [
    [['kitchen/server.ts', FORMULA, 'fahrenheit - (32 * 5) / 9']],
    [['kitchen/server.ts', FORMULA, '100']],
  ],
  right: [
    [['kitchen/server.ts', '`${celsius.toFixed(0)} °C`', '`${fahrenheit}F is ${celsius.toFixed(2)}C`']],
  ],
} satisfies Proof;
