import { clsx } from 'clsx';
import { use, useId, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { ChoiceControl } from './ChoiceControl';
import { settle } from './draft';
import { FieldMenu } from './FieldMenu';
import { FormContext, type ControlProps } from './form-context';
import { ArrayControl, ObjectControl, UnionControl, type FieldProps } from './groups';
import { JsonInput } from './JsonInput';
import { TextControl } from './TextControl';
import { typeName } from './type-name';

/** Pydantic gives `tea_kind` the title "Tea Kind", which adds nothing. */
const onlyRespells = (title: string, name: string): boolean =>
  title.replaceAll(' ', '').toLowerCase() === name.replaceAll('_', '').toLowerCase();

function Control(props: ControlProps): ReactNode {
  const { shape, draft, onChange, input } = props;
  const text = useText().form;
  if (shape.kind === 'json' || (draft && 'json' in draft)) {
    const json = draft && 'json' in draft ? draft.json : '';
    return (
      <JsonInput {...input} placeholder={text.anyJson} text={json} onText={(json) => onChange({ json })} />
    );
  }
  switch (shape.kind) {
    case 'choice':
      return <ChoiceControl {...props} shape={shape} />;
    case 'object':
      return <ObjectControl {...props} shape={shape} Field={Field} />;
    case 'array':
      return <ArrayControl {...props} shape={shape} Field={Field} />;
    case 'union':
      return <UnionControl {...props} shape={shape} Field={Field} />;
    default:
      return <TextControl {...props} />;
  }
}

/** One value: its name, its help, its control and what is wrong with it. Without a name, the control alone. */
export function Field({
  name,
  shape,
  draft: entered,
  path,
  required,
  onChange,
  actions,
  labelledBy,
}: FieldProps): ReactNode {
  const text = useText();
  const { root, faults, plain } = use(FormContext);
  const id = useId();
  const draft = settle(entered, shape, root, required, path.length);
  // A union's variant has the same path, and shows the fault. Broken JSON is shown by its own input.
  const showsFault = !(draft && 'variant' in draft);
  const fault = faults.find((candidate) => showsFault && candidate.path.join('\n') === path.join('\n'));
  const [title, description] = [shape.rules.title, shape.rules.description].map((said) =>
    typeof said === 'string' ? said : undefined,
  );
  const control: ControlProps = {
    shape,
    draft,
    path,
    required,
    onChange,
    input: {
      id,
      'aria-labelledby': labelledBy ?? `${id}-name`,
      'aria-describedby': `${id}-help ${id}-fault`,
      'aria-invalid': fault !== undefined,
    },
  };
  return (
    <div className="min-w-0 space-y-1">
      {name === undefined ? (
        <span id={`${id}-name`} hidden>
          {text.form.arguments}
        </span>
      ) : (
        <div className="flex min-h-6 items-center gap-2 text-xs">
          <label
            id={`${id}-name`}
            htmlFor={id}
            className={clsx('wrap-anywhere', plain ? 'text-sm font-medium' : 'font-mono')}
          >
            {plain ? (title ?? name) : name}
          </label>
          <span className="mr-auto min-w-0 truncate text-muted">
            {[!plain && typeName(shape), !required && text.form.optional].filter(Boolean).join(' · ')}
          </span>
          {actions}
          {!plain && <FieldMenu {...control} />}
        </div>
      )}
      <Control {...control} />
      {name !== undefined && (description ?? (!plain && title && !onlyRespells(title, name))) && (
        <p id={`${id}-help`} className="text-xs whitespace-pre-line text-muted wrap-anywhere">
          {description ?? title}
        </p>
      )}
      {fault && (
        <p id={`${id}-fault`} className="text-xs text-danger wrap-anywhere">
          {fault.message(text)}
        </p>
      )}
    </div>
  );
}
