import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { chatSettingsOf, DEFAULT_SETTINGS } from '@/state/chat-settings';
import { useLab } from '@/state/lab';
import { useText } from '@/state/language';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import type { DialogProps } from '../dialog';
import { usePanelText } from '@/views/panel-text';

const MOST_ROUNDS = 50;

export default function SettingsDialog({ onClose }: DialogProps): ReactNode {
  const { chat, common } = useText();
  const text = usePanelText().settings;
  const { systemPrompt, maxRounds, change } = useStore(chatSettingsOf(useLab()));
  return (
    <Dialog title={chat.settings} closeLabel={common.close} onClose={onClose}>
      <label className="block space-y-1">
        <span className="block font-medium">{text.system}</span>
        <textarea
          data-autofocus
          rows={6}
          value={systemPrompt}
          onChange={(event) => change({ systemPrompt: event.target.value })}
          className="field block w-full py-2"
        />
      </label>
      <div className="mt-1.5 flex items-start gap-3">
        <p className="flex-1 text-xs text-muted">{text.systemHelp}</p>
        <Button
          size="small"
          disabled={systemPrompt === DEFAULT_SETTINGS.systemPrompt}
          onClick={() => change({ systemPrompt: DEFAULT_SETTINGS.systemPrompt })}
        >
          {text.reset}
        </Button>
      </div>
      <label className="mt-4 block space-y-1">
        <span className="block font-medium">{text.rounds}</span>
        <input
          type="number"
          required
          min={1}
          max={MOST_ROUNDS}
          defaultValue={maxRounds}
          onChange={({ target }) => target.validity.valid && change({ maxRounds: target.valueAsNumber })}
          onBlur={({ target }) => (target.value = String(maxRounds))}
          className="field w-24 invalid:border-danger"
        />
        <span className="block text-xs text-muted">{text.roundsHelp(MOST_ROUNDS)}</span>
      </label>
    </Dialog>
  );
}
