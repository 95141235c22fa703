import { editor } from './monaco';

/** Monaco takes only hex colours, so each is read back from the page's own tokens. */
function hexOf(token: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(--color-${token})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function applyEditorTheme(dark: boolean): void {
  const rules = {
    '': 'ink',
    comment: 'muted',
    keyword: 'host',
    string: 'server',
    regexp: 'server',
    number: 'model',
    type: 'ink',
    delimiter: 'muted',
  };
  const colors = {
    'editor.background': 'page',
    'editor.foreground': 'ink',
    'editor.lineHighlightBackground': 'surface',
    'editor.lineHighlightBorder': 'surface',
    'editorLineNumber.foreground': 'muted',
    'editorLineNumber.activeForeground': 'ink',
    'editorIndentGuide.background1': 'line',
    'editorWidget.background': 'raised',
    'editorWidget.border': 'line-strong',
    'editorError.foreground': 'danger',
  };
  editor.defineTheme('glassbox', {
    base: dark ? 'vs-dark' : 'vs',
    inherit: true,
    rules: Object.entries(rules).map(([token, color]) => ({ token, foreground: hexOf(color) })),
    colors: Object.fromEntries(Object.entries(colors).map(([name, color]) => [name, hexOf(color)])),
  });
  editor.setTheme('glassbox');
}
