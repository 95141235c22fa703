import type { Proof } from '@/course/lesson';

export default {
  wrong: [
    [['notes/server.ts', 'notes.push(note);\n      save();', 'save(); notes.push(note);']],
    [['notes/server.ts', '= randomUUID()', "= 'notebook-1'"]],
  ],
  right: [[['notes/server.ts', '= randomUUID()', "= 'nb_' + randomUUID().replaceAll('-', '')"]]],
} satisfies Proof;
