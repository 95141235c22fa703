import Papa from 'papaparse';

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_LEFT_AS_TEXT = /^\s*[=+\-@＝＋－＠\d.]|^[\t\r]|^(true|false)$/i;

/** The byte order mark is what makes Excel read it as UTF-8. */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${Papa.unparse(rows, { escapeFormulae: NOT_LEFT_AS_TEXT, quotes: (cell) => typeof cell === 'string' })}\r\n`;
}
