import type { Proof } from '@/course/lesson';

export default {
  wrong: [[['brewer/host.ts', 'realNames.get(name) ?? name', 'name']]],
  right: [
    [
      [
        'brewer/host.ts',
        'realNames.get(name) ?? name',
        'listed.find((tool) => forModel(tool.name) === name)!.name',
      ],
    ],
  ],
} satisfies Proof;
