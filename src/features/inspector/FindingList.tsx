import type { ReactNode } from 'react';
import { useText } from '@/state/language';
import { Callout } from '@/ui/Callout';
import { clip } from '@/wire/describe';
import { explain, formatPath, type Finding } from '@/wire/findings/finding';
import { useDetailText } from './long-text';

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  const { levels } = useText().inspector;
  const { words, findings: texts } = useDetailText();
  return findings.map((finding, position) => {
    const { level, path, spec } = finding;
    const { reason, cure } = explain(finding, texts);
    const title = (
      <>
        {levels[level]}
        {path.length > 0 && <code className="ml-2 text-xs font-normal">{clip(formatPath(path), 200)}</code>}
      </>
    );
    return (
      <Callout key={position} data-testid="finding" tone={level === 'hint' ? 'info' : level} title={title}>
        <p>{reason}</p>
        <p className="mt-1">
          <b className="font-semibold">{words.detail.cure}</b> {cure}{' '}
          <a href={spec} target="_blank" rel="noreferrer" className="link whitespace-nowrap">
            {words.actions.spec}
          </a>
        </p>
      </Callout>
    );
  });
}
