import { homedir } from 'node:os';
import { basename, sep } from 'node:path';

/** Fills in the `${…}` of VS Code, Cursor and Claude Code, for one server. */
export class Variables {
  /** The first environment variable that was needed and not set. */
  missing: string | undefined;
  readonly #known: Map<string, string>;
  readonly #own: string[];

  /** `own` names the server's own environment, which programs such as `mcp-remote` fill in themselves. */
  constructor(workspace: string, own: string[]) {
    this.#own = own;
    this.#known = new Map([
      ['workspaceFolder', workspace],
      ['workspaceFolderBasename', basename(workspace)],
      ['userHome', homedir()],
      ['pathSeparator', sep],
      ['/', sep],
    ]);
  }

  fill(template: string): string {
    return template.replaceAll(/\$\{([^${}]+)\}/g, (whole, name: string) => this.#value(name) ?? whole);
  }

  fillArgument(template: string): string {
    return this.#own.some((name) => template.includes(`\${${name}}`)) ? template : this.fill(template);
  }

  #value(name: string): string | undefined {
    if (this.#known.has(name)) return this.#known.get(name);
    if (name.startsWith('env:')) return process.env[name.slice('env:'.length)] ?? '';
    if (name.startsWith('input:')) {
      // VS Code would ask. Here the answer comes from the environment: `api-key` is API_KEY.
      const variable = name.slice('input:'.length).replaceAll(/\W/g, '_').toUpperCase();
      if (process.env[variable] === undefined) this.missing ??= variable;
      return process.env[variable];
    }
    const [, variable = '', fallback] = /^(\w+)(?::-(.*))?$/.exec(name) ?? [];
    return process.env[variable] ?? fallback;
  }
}
