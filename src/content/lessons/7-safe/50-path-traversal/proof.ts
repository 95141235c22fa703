import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['cookbook/server.ts', 'FOLDER + path.sep', 'FOLDER']],
    [['cookbook/server.ts', '!full.startsWith(FOLDER + path.sep)', "file.includes('..')"]],
  ],
  right: [
    [
      [
        'cookbook/server.ts',
        '!full.startsWith(FOLDER + path.sep)',
        "path.relative(FOLDER, full).split(path.sep)[0] === '..'",
      ],
    ],
  ],
} satisfies Proof;
