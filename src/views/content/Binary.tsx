import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { download } from '@/ui/download';

const PREVIEW_BYTES = 96;
const BYTES_PER_ROW = 12;

function decode(base64: string): string | undefined {
  try {
    return atob(base64);
  } catch {
    return undefined;
  }
}

function hexDump(bytes: string): string {
  const rows = bytes.match(new RegExp(`[^]{1,${BYTES_PER_ROW}}`, 'g')) ?? [];
  return rows
    .map((row) => {
      const hex = Array.from(row, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0')).join(' ');
      return `${hex.padEnd(BYTES_PER_ROW * 3)} ${row.replace(/[^ -~]/g, '.')}`;
    })
    .join('\n');
}

interface BinaryProps {
  base64: string;
  mimeType: string | undefined;
  name: string;
}

/** An image, a sound, or the first bytes of anything else. An SVG in an `img` runs and loads nothing. */
export function Binary({ base64, mimeType = '', name }: BinaryProps): ReactNode {
  const words = useText().content;
  const bytes = useMemo(() => decode(base64), [base64]);
  const [unplayable, setUnplayable] = useState<string>();
  if (bytes === undefined) return <p className="text-danger">{words.notBase64}</p>;

  const [type, kind, subtype] = /^(image|audio)\/(\w+)[\w.+-]*/.exec(mimeType) ?? [];
  const shownAs = unplayable === base64 ? undefined : kind;
  const media = { src: `data:${type};base64,${base64}`, onError: () => setUnplayable(base64) };
  const save = (): void =>
    download(
      subtype && !name.includes('.') ? `${name}.${subtype}` : name,
      new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], { type: 'application/octet-stream' }),
    );
  return (
    <div className="space-y-1">
      {shownAs === 'image' && (
        <img
          {...media}
          alt={words.image}
          className="max-h-80 max-w-full min-w-8 rounded-lg border bg-sunken"
        />
      )}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- MCP's audio content has no captions. */}
      {shownAs === 'audio' && <audio {...media} controls className="h-9 max-w-full" />}
      {!shownAs && (
        <pre className="overflow-hidden font-mono text-xs text-muted">
          {hexDump(bytes.slice(0, PREVIEW_BYTES))}
        </pre>
      )}
      <div className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        {kind && !shownAs && <span className="text-danger">{words.undecodable(mimeType)}</span>}
        <span>{[kind && mimeType, words.bytes(bytes.length)].filter(Boolean).join(' · ')}</span>
        <Button variant="quiet" size="small" icon={Download} onClick={save}>
          {words.download}
        </Button>
      </div>
    </div>
  );
}
