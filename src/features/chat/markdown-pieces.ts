const PIECE_LENGTH = 1500;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;

/**
 * Cuts Markdown between top-level blocks. A cut depends only on the text before it, so while a reply streams
 * only the last piece changes, and only that one is parsed again.
 */
export function markdownPieces(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  let position = 0;
  let fence: string | undefined;
  let afterBlank = false;
  for (const line of text.split('\n')) {
    if (!fence && afterBlank && /^\S/.test(line) && position - start >= PIECE_LENGTH) {
      pieces.push(text.slice(start, position));
      start = position;
    }
    const mark = FENCE.exec(line)?.[1];
    if (!fence) fence = mark;
    else if (mark?.startsWith(fence) && line.trim() === mark) fence = undefined;
    afterBlank = line.trim() === '';
    position += line.length + 1;
  }
  return [...pieces, text.slice(start)];
}
