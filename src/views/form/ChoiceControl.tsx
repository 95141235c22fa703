import { use, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { sameJson } from './draft';
import { FormContext, type ControlProps } from './form-context';
import type { Option } from './shape';

export function optionLabel({ value, label }: Option): string {
  return label ?? (typeof value === 'string' && value !== '' ? value : JSON.stringify(value));
}

export function ChoiceControl({
  shape,
  draft,
  required,
  onChange,
  input,
}: ControlProps<'choice'>): ReactNode {
  const text = useText().form;
  const { plain } = use(FormContext);
  const entered = draft && 'value' in draft ? draft : undefined;
  const offered = !entered || shape.options.some(({ value }) => sameJson(value, entered.value));
  const options: Option[] = offered ? shape.options : [...shape.options, entered];
  const usual = shape.rules.default;
  const unset = usual === undefined ? text.leftOut : text.byDefault(JSON.stringify(usual));
  const labelOf = (option: Option): string =>
    plain && typeof option.value === 'boolean' ? text[option.value ? 'yes' : 'no'] : optionLabel(option);
  return (
    <select
      {...input}
      value={entered ? options.findIndex(({ value }) => sameJson(value, entered.value)) : -1}
      onChange={(event) => {
        const option = options[Number(event.target.value)];
        onChange(option && { value: option.value });
      }}
      className="field block max-w-full min-w-40"
    >
      <option value={-1}>{required ? text.choose : unset}</option>
      {options.map((option, index) => (
        <option key={index} value={index}>
          {labelOf(option)}
        </option>
      ))}
    </select>
  );
}
