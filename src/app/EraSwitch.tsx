import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { serversOf } from '@/state/servers';
import type { Era } from '@/wire/events';

export function EraSwitch({ onSwitch }: { onSwitch?: (era: Era) => void }): ReactNode {
  const text = useText().app.protocol;
  const servers = serversOf(useLab());
  const era = useStore(servers, (state) => state.era);
  const choose = (chosen: Era): void => {
    servers.getState().setEra(chosen);
    onSwitch?.(chosen);
  };
  return (
    <label className="flex shrink-0 items-center gap-1.5 text-xs text-muted">
      <span className="sm:max-xl:sr-only">{text.label}</span>
      <select
        value={era}
        onChange={(event) => choose(event.target.value as Era)}
        className="field field-sizing-content min-h-7 border-line px-1.5 py-0 text-xs"
      >
        <option value="modern">{text.modern}</option>
        <option value="legacy">{text.legacy}</option>
      </select>
    </label>
  );
}
