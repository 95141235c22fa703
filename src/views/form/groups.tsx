import { clsx } from 'clsx';
import { Plus, X } from 'lucide-react';
import { use, type ComponentType, type ReactNode } from 'react';
import type { Draft } from '@/state/form-state';
import { useText } from '@/state/language';
import { Button, IconButton } from '@/ui/Button';
import { dig } from '@/wire/json';
import { optionLabel } from './ChoiceControl';
import { itemShape, sameJson } from './draft';
import { FormContext, type ControlProps } from './form-context';
import { shapeOf, type Option, type Shape } from './shape';
import { variantName } from './type-name';

export interface FieldProps extends Omit<ControlProps, 'input'> {
  name?: string;
  /** The id of the label, for a field with no name of its own. */
  labelledBy?: string;
  actions?: ReactNode;
}

/** `Field` is handed in, since it and these draw each other. */
type GroupProps<Kind extends Shape['kind']> = ControlProps<Kind> & { Field: ComponentType<FieldProps> };

function Group({
  path,
  input,
  children,
}: Pick<ControlProps, 'path' | 'input'> & { children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-labelledby={input['aria-labelledby']}
      className={clsx('space-y-2.5', path.length > 0 && 'border-l-2 pl-3')}
    >
      {children}
    </div>
  );
}

/** Stands in for a group that is left out or null. */
function Unset({ draft, onAdd }: { draft: Draft; onAdd: () => void }): ReactNode {
  const text = useText().form;
  return (
    <div className="flex items-center gap-2 text-xs text-muted">
      <Button size="small" icon={Plus} onClick={onAdd}>
        {text.add}
      </Button>
      {draft && text.sends('null')}
    </div>
  );
}

export function ObjectControl({
  shape,
  draft,
  path,
  onChange,
  input,
  Field,
}: GroupProps<'object'>): ReactNode {
  const text = useText().form;
  const { root } = use(FormContext);
  if (!draft || !('fields' in draft))
    return <Unset draft={draft} onAdd={() => onChange({ fields: {}, others: [] })} />;
  const { fields, others } = draft;
  const setOthers = (next: [string, Draft][]): void => onChange({ fields, others: next });
  return (
    <Group path={path} input={input}>
      {shape.properties.map(({ name, required, schema }) => (
        <Field
          key={name}
          name={name}
          shape={shapeOf(schema, root)}
          draft={dig(fields, name) as Draft}
          path={[...path, name]}
          required={required}
          onChange={(member) => onChange({ fields: { ...fields, [name]: member }, others })}
        />
      ))}
      {others.map(([name, member], index) => (
        <div key={index} className="grid grid-cols-[1fr_2fr_auto] items-start gap-1.5">
          <input
            aria-label={text.key}
            placeholder={text.key}
            value={name}
            onChange={(event) => setOthers(others.with(index, [event.target.value, member]))}
            className="field min-w-0 font-mono text-xs"
          />
          <Field
            labelledBy={input['aria-labelledby']}
            shape={shapeOf(shape.others, root)}
            draft={member}
            path={[...path, name]}
            required
            onChange={(changed) => setOthers(others.with(index, [name, changed]))}
          />
          <IconButton
            icon={X}
            label={text.remove(name)}
            onClick={() => setOthers(others.toSpliced(index, 1))}
          />
        </div>
      ))}
      {shape.properties.length + others.length === 0 && path.length === 0 && (
        <p className="text-muted">{text.noArguments}</p>
      )}
      {shape.others !== false &&
        (path.length > 0 || shape.properties.length > 0 || shape.others !== true) && (
          <Button size="small" icon={Plus} onClick={() => setOthers([...others, ['', undefined]])}>
            {text.addKey}
          </Button>
        )}
    </Group>
  );
}

/** Checkboxes, for a list of options in which none repeats. */
function Checklist({
  options,
  items,
  onItems,
}: {
  options: Option[];
  items: Draft[];
  onItems: (items: Draft[]) => void;
}): ReactNode {
  return options.map((option, index) => {
    const rest = items.filter((item) => !sameJson(dig(item, 'value'), option.value));
    const checked = rest.length < items.length;
    return (
      <label key={index} className="mr-4 mb-0 inline-flex min-h-6 cursor-pointer items-center gap-1.5">
        <input
          type="checkbox"
          checked={checked}
          onChange={() => onItems(checked ? rest : [...items, { value: option.value }])}
        />
        {optionLabel(option)}
      </label>
    );
  });
}

export function ArrayControl({
  shape,
  draft,
  path,
  required,
  onChange,
  input,
  Field,
}: GroupProps<'array'>): ReactNode {
  const text = useText().form;
  const { root, plain } = use(FormContext);
  const items = draft && 'items' in draft ? draft.items : undefined;
  const onItems = (next: Draft[]): void =>
    onChange(next.length > 0 || required ? { items: next } : undefined);
  const each = shapeOf(shape.items, root);
  if (each.kind === 'choice' && (plain || shape.rules.uniqueItems === true)) {
    const listed = (item: Draft): boolean =>
      each.options.some(({ value }) => sameJson(value, dig(item, 'value')));
    if ((items ?? []).every(listed)) {
      return (
        <Group path={[]} input={input}>
          <Checklist options={each.options} items={items ?? []} onItems={onItems} />
        </Group>
      );
    }
  }
  if (!items)
    return <Unset draft={draft} onAdd={() => onItems(Array.from({ length: shape.prefix.length || 1 }))} />;
  return (
    <Group path={path} input={input}>
      {items.map((item, index) => {
        const name = `${path.at(-1) ?? ''}[${index}]`;
        return (
          <Field
            key={index}
            name={name}
            shape={itemShape(shape, index, root)}
            draft={item}
            path={[...path, index]}
            required
            onChange={(changed) => onItems(items.with(index, changed))}
            actions={
              <IconButton
                icon={X}
                label={text.remove(name)}
                className="-mr-2 h-6!"
                onClick={() => onChange({ items: items.toSpliced(index, 1) })}
              />
            }
          />
        );
      })}
      <div className="flex items-center gap-2 text-xs text-muted">
        {(shape.items !== false || items.length < shape.prefix.length) && (
          <Button size="small" icon={Plus} onClick={() => onItems([...items, undefined])}>
            {text.addItem}
          </Button>
        )}
        {items.length === 0 && text.sends('[]')}
      </div>
    </Group>
  );
}

export function UnionControl({
  shape,
  draft,
  path,
  required,
  onChange,
  input,
  Field,
}: GroupProps<'union'>): ReactNode {
  const text = useText().form;
  const { root } = use(FormContext);
  const chosen = draft && 'variant' in draft ? draft : undefined;
  const variant = chosen && shape.variants[chosen.variant];
  return (
    <div className="space-y-1.5">
      <select
        {...input}
        value={chosen?.variant ?? -1}
        onChange={(event) => {
          const index = Number(event.target.value);
          onChange(index < 0 ? undefined : { variant: index, of: undefined });
        }}
        className="field block max-w-full min-w-40"
      >
        {(!required || !chosen) && <option value={-1}>{draft && !chosen ? 'null' : text.leftOut}</option>}
        {shape.variants.map((candidate, index) => (
          <option key={index} value={index}>
            {variantName(candidate, root)}
          </option>
        ))}
      </select>
      {variant && (
        <Field
          labelledBy={input['aria-labelledby']}
          shape={variant}
          draft={chosen.of}
          path={path}
          required
          onChange={(of) => onChange({ variant: chosen.variant, of })}
        />
      )}
    </div>
  );
}
