import { Ellipsis } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { IconButton } from '@/ui/Button';
import { Menu } from '@/ui/Menu';
import { FormContext, type ControlProps } from './form-context';
import { valueOf } from './read-form';
import { readJson } from './read-json';

/** The values that an empty box cannot express. */
export function FieldMenu({ shape, draft, required, onChange, input }: ControlProps): ReactNode {
  const text = useText().form;
  const { root } = use(FormContext);
  const toJson = (): void => onChange({ json: JSON.stringify(valueOf(draft, shape, root), null, 2) ?? '' });
  const fromJson = (json: string): void => {
    const read = readJson(json);
    onChange(read.fault ? undefined : read);
  };
  const items = [
    { label: required ? text.clear : text.leaveOut, run: () => onChange(undefined) },
    shape.kind === 'text' && { label: text.sendEmpty, run: () => onChange({ value: '' }) },
    { label: text.sendNull, run: () => onChange({ value: null }) },
    shape.kind !== 'json' &&
      (draft && 'json' in draft
        ? { label: text.editAsField, run: () => fromJson(draft.json) }
        : { label: text.editAsJson, run: toJson }),
  ];
  return (
    <Menu items={items.filter((item) => item !== false)}>
      {(trigger) => (
        <IconButton
          {...trigger}
          icon={Ellipsis}
          label={text.more}
          aria-describedby={input['aria-labelledby']}
          className="h-6!"
        />
      )}
    </Menu>
  );
}
