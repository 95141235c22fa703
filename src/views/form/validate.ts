import { Validator, type OutputUnit, type Schema, type SchemaDraft } from '@cfworker/json-schema';
import { dig, isObject, type JsonObject } from '@/wire/json';

function dialectOf(schema: unknown): SchemaDraft {
  const declared = String(dig(schema, '$schema'));
  if (declared.includes('draft-04')) return '4';
  if (/draft-0[67]/.test(declared)) return '7';
  return declared.includes('2019-09') ? '2019-09' : '2020-12';
}

/** The library tests for a property with `in`, and so would find `constructor` on every ordinary object. */
function withoutPrototypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutPrototypes);
  if (!isObject(value)) return value;
  const bare = Object.create(null) as JsonObject;
  for (const [name, member] of Object.entries(value)) bare[name] = withoutPrototypes(member);
  return bare;
}

/** How a value breaks a schema, outermost first. Undefined if the schema itself cannot be used. */
export function violations(schema: unknown, value: unknown): OutputUnit[] | undefined {
  try {
    // The library writes into the schema that it is given.
    const copy = structuredClone(schema) as Schema;
    return new Validator(copy, dialectOf(schema)).validate(withoutPrototypes(value)).errors;
  } catch {
    return undefined;
  }
}

/** Whether a value fits one part of a schema, which may refer to the definitions of the whole. */
export function fits(part: JsonObject, root: unknown, value: unknown): boolean {
  const whole = { $defs: dig(root, '$defs') ?? {}, definitions: dig(root, 'definitions') ?? {}, ...part };
  return violations(whole, value)?.length === 0;
}
