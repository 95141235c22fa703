import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['sky/server.ts', '!response.ok', 'response.status === 404']],
    [['sky/server.ts', 'new URLSearchParams({ city })', "'city=' + encodeURI(city)"]],
  ],
  right: [[['sky/server.ts', 'new URLSearchParams({ city })', "'city=' + encodeURIComponent(city)"]]],
} satisfies Proof;
