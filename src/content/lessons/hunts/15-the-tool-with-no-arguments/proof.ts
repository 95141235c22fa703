import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['greeter/server.js', 'inputSchema', 'input_schema']]],
  right: [[['greeter/server.js', 'z.object({ name: z.string() })', '{ name: z.string().min(1) }']]],
} satisfies Proof;
