import { parseTemplate } from 'url-template';
import type { JsonObject } from '@/wire/json';

/** A template's variables. Those of the query may be left out. */
export function variablesOf(template: string): { name: string; required: boolean }[] {
  const found = [...template.matchAll(/\{([+#./;?&]?)([^{}]+)\}/g)].flatMap(([, operator = '', names = '']) =>
    names
      .split(',')
      .map((name) => ({ name: name.replace(/\*$|:\d+$/, ''), required: !/[?&]/.test(operator) })),
  );
  return [...new Map(found.map((variable) => [variable.name, variable])).values()];
}

/** Fills a template in by RFC 6570. The SDK's own class leaves some characters unencoded. */
export function expand(template: string, values: JsonObject): string {
  const context = Object.assign(Object.create(null) as object, values) as Record<string, string>;
  return parseTemplate(template).expand(context);
}
