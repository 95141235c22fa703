import { dig } from '@/wire/json';
import { shapeOf, type Shape } from './shape';

function baseName(shape: Shape): string {
  const { type, format } = shape.rules;
  if (shape.kind === 'union') return [...new Set(shape.variants.map(baseName))].join(' | ');
  if (shape.kind === 'choice')
    return shape.options.some(({ value }) => typeof value === 'boolean') ? 'boolean' : 'enum';
  if (shape.kind === 'json') return 'JSON';
  if (shape.kind === 'number') return [type].flat().includes('integer') ? 'integer' : 'number';
  if (shape.kind === 'text') return typeof format === 'string' ? format : 'string';
  return shape.kind;
}

/** In JSON Schema's own words, which are the same in every language. */
export function typeName(shape: Shape): string {
  return shape.nullable ? `${baseName(shape)} | null` : baseName(shape);
}

/** Tells a union's variants apart: by title, by a constant member, or by the members themselves. */
export function variantName(shape: Shape, root: unknown): string {
  if (typeof shape.rules.title === 'string') return shape.rules.title;
  if (shape.kind === 'choice') return shape.options.map(({ value }) => JSON.stringify(value)).join(' | ');
  if (shape.kind !== 'object' || shape.properties.length === 0) return baseName(shape);
  for (const { name, schema } of shape.properties) {
    const member = shapeOf(schema, root);
    if (member.kind === 'choice' && member.options.length === 1) {
      return `${name}: ${JSON.stringify(dig(member.options, 0, 'value'))}`;
    }
  }
  const required = shape.properties.filter((property) => property.required);
  return `{ ${(required.length > 0 ? required : shape.properties).map(({ name }) => name).join(', ')} }`;
}
