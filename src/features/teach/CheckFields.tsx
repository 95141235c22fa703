import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DraftCheck } from '@/course/lesson-draft';
import { IconButton } from '@/ui/Button';
import { Labelled } from '@/ui/Labelled';
import { useClassroomText } from '@/views/classroom-text';

interface CheckFieldsProps {
  number: number;
  check: DraftCheck;
  onChange: (check: DraftCheck) => void;
  onRemove?: () => void;
}

export function CheckFields({ number, check, onChange, onRemove }: CheckFieldsProps): ReactNode {
  const text = useClassroomText().write;
  const input = (name: Exclude<keyof DraftCheck, 'outcome'>, className?: string): ReactNode => (
    <Labelled label={text[name]} className={className}>
      <input
        required={name === 'goal' || name === 'tool'}
        value={check[name]}
        onChange={(event) => onChange({ ...check, [name]: event.target.value })}
        className={name === 'goal' ? 'field' : 'field font-mono'}
      />
    </Labelled>
  );
  return (
    <div
      role="group"
      aria-label={text.check(number)}
      className="card grid gap-3 bg-surface p-4 sm:grid-cols-2"
    >
      <div className="col-span-full flex items-center justify-between">
        <h2 className="eyebrow">{text.check(number)}</h2>
        {onRemove && <IconButton icon={Trash2} label={text.remove} onClick={onRemove} />}
      </div>
      {input('goal', 'col-span-full')}
      {input('tool')}
      {input('arguments')}
      <Labelled label={text.outcome}>
        <select
          value={check.outcome}
          onChange={(event) => onChange({ ...check, outcome: event.target.value as DraftCheck['outcome'] })}
          className="field"
        >
          {Object.entries(text.outcomes).map(([outcome, label]) => (
            <option key={outcome} value={outcome}>
              {label}
            </option>
          ))}
        </select>
      </Labelled>
      {input('contains')}
    </div>
  );
}
