import { useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Section, type SettingProps } from './Section';

const argumentsIn = (lines: string): string[] => lines.split('\n').filter((line) => line.trim());

export function Arguments({ project: { args = [] }, onChange }: SettingProps): ReactNode {
  const text = useText().files.args;
  // Blank lines are no arguments, but must stay in the field while the user types.
  const [draft, setDraft] = useState<string>();
  return (
    <Section title={text.title} help={text.help}>
      <textarea
        aria-label={text.title}
        rows={2}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={'--units\nmetric'}
        value={draft ?? args.join('\n')}
        onChange={({ target: { value } }) => {
          setDraft(value);
          onChange({ args: argumentsIn(value) });
        }}
        onBlur={() => setDraft(undefined)}
        className="field block field-sizing-content min-h-14! w-full font-mono"
      />
    </Section>
  );
}
