import { useState, type ReactNode } from 'react';
import { useFigureText } from './parts';

const HEIGHT = 150;

const spread = (count: number): number[] =>
  Array.from({ length: count }, (_, at) => (HEIGHT * (at + 0.5)) / count);

function Web({
  apps,
  tools,
  hub,
  caption,
}: {
  apps: number;
  tools: number;
  hub?: boolean;
  caption: string;
}): ReactNode {
  const [left, right] = [spread(apps), spread(tools)];
  const lines = hub
    ? [...left.map((y) => `M10 ${y}L80 75`), ...right.map((y) => `M80 75L150 ${y}`)]
    : left.flatMap((from) => right.map((to) => `M10 ${from}L150 ${to}`));
  return (
    <div>
      <svg aria-hidden viewBox={`0 0 160 ${HEIGHT}`} className="mx-auto max-h-60">
        <path d={lines.join('')} className="stroke-muted/60" strokeWidth={0.7} />
        {left.map((y) => (
          <rect key={y} x={4} y={y - 6} width={12} height={12} rx={3} className="fill-host" />
        ))}
        {right.map((y) => (
          <circle key={y} cx={150} cy={y} r={6} className="fill-server" />
        ))}
        {hub && <rect x={62} y={65} width={36} height={20} rx={6} className="fill-ink" />}
        {hub && (
          <text x={80} y={78.5} textAnchor="middle" className="fill-page text-[10px] font-semibold">
            MCP
          </text>
        )}
      </svg>
      <output className="mt-2 block text-center font-semibold">{caption}</output>
    </div>
  );
}

export default function NPlusMFigure(): ReactNode {
  const text = useFigureText().nPlusM;
  const [counts, setCounts] = useState({ apps: 3, tools: 3 });
  return (
    <div className="grid grid-cols-2 gap-x-8 gap-y-4">
      {(['apps', 'tools'] as const).map((side) => (
        <label key={side} className={`font-medium ${side === 'apps' ? 'text-host' : 'text-server'}`}>
          {text[side]}: {counts[side]}
          <input
            type="range"
            min={1}
            max={10}
            value={counts[side]}
            onChange={(event) => setCounts({ ...counts, [side]: event.target.valueAsNumber })}
            className="block w-full accent-current"
          />
        </label>
      ))}
      <Web {...counts} caption={text.without(counts.apps * counts.tools)} />
      <Web {...counts} hub caption={text.with(counts.apps + counts.tools)} />
    </div>
  );
}
