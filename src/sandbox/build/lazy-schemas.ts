/**
 * As it loads, the SDK builds a zod schema for each type of the protocol, and a connection then uses a dozen. This turns
 * each constant into a function that builds the same schema on its first call, and each mention into that call.
 */
import type { Plugin } from 'rolldown';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import { cutsPlugin, type Cut } from './cuts-plugin.ts';

const DECLARING = /core\/dist\/(schemas|auth)-[\w-]+\.mjs$/;
/** It passes the functions on. Every other file exports schemas, as before. */
const PASSING_ON = /core\/dist\/internal\.mjs$/;
const SOURCES = /\/(schemas|auth)-[\w-]+\.mjs$|core\/internal$/;

const ONCE = 'const $once = (build, built) => () => (built ??= build());';

/** The SDK's own would read every schema to fill its tables. */
const BY_TYPE_NAME: Cut = {
  files: /(client|server)[/\\]dist[/\\]src-[\w-]+\.mjs$/,
  find: /^function byTypeName\([^]*?^\}/m,
  put: `function byTypeName(value) {
  const [table, made] = [{}, {}];
  for (const key of [...SPEC_SCHEMA_KEYS, ...Object.keys(authSchemas)]) {
    const get = () => (made[key] ??= value(schemas_exports[key] ?? authSchemas[key]));
    Object.defineProperty(table, key.slice(0, -"Schema".length), { enumerable: true, get });
  }
  return Object.freeze(table);
}`,
};

type Edit = [start: number, end: number, text: string];

const isSchema = (name: string): boolean => /^[A-Z]\w*Schema$/.test(name);

function rewrite(code: string, file: string): string {
  const { program } = parseSync(file, code);
  const names = new Set<string>();
  const edits: Edit[] = [];
  /** Where a name is no plain mention. */
  const handled = new Set<number>();

  function declare({ declarations: [first] }: ESTree.VariableDeclaration): void {
    if (first?.id.type !== 'Identifier' || !first.init || !isSchema(first.id.name)) return;
    const { id, init } = first;
    names.add(id.name);
    handled.add(id.start);
    edits.push([init.start, init.start, '/* @__PURE__ */ $once(() => '], [init.end, init.end, ')']);
  }

  for (const node of program.body) {
    if (node.type === 'VariableDeclaration' && DECLARING.test(file)) declare(node);
    if (node.type !== 'ImportDeclaration' || !SOURCES.test(node.source.value)) continue;
    for (const { local } of node.specifiers) if (isSchema(local.name)) names.add(local.name);
  }

  if (DECLARING.test(file)) edits.push([0, 0, ONCE]);

  new Visitor({
    ImportSpecifier: ({ imported, local }) => void handled.add(imported.start).add(local.start),
    MemberExpression({ computed, property }) {
      if (!computed) handled.add(property.start);
    },
    Property({ computed, shorthand, key }) {
      if (computed || key.type !== 'Identifier') return;
      handled.add(key.start);
      if (shorthand && names.has(key.name))
        edits.push([key.start, key.end, `get ${key.name}() { return ${key.name}(); }`]);
    },
    ExportSpecifier({ start, end, local, exported }) {
      handled.add(local.start).add(exported.start);
      const [name, alias] = [local, exported].map((node) => code.slice(node.start, node.end));
      if (DECLARING.test(file) || !name || !names.has(name)) return;
      edits.push([start, end, `${name}$exported as ${alias}`]);
      edits.push([code.length, code.length, `\nconst ${name}$exported = /* @__PURE__ */ ${name}();`]);
    },
    Identifier({ name, start, end }) {
      if (names.has(name) && !handled.has(start)) edits.push([end, end, '()']);
    },
  }).visit(program);

  return edits
    .toSorted(([a], [b]) => b - a)
    .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code);
}

const rewriting: Plugin = {
  name: 'lazy-schemas',
  transform: {
    filter: {
      id: /@modelcontextprotocol[/\\](core|client|server)[/\\]dist[/\\].*\.mjs$/,
    },
    handler(code, id) {
      const file = id.replaceAll('\\', '/');
      return PASSING_ON.test(file) ? null : rewrite(code, file);
    },
  },
};

export const lazySchemasPlugins = (): Plugin[] => [rewriting, cutsPlugin([BY_TYPE_NAME])];
