import * as z from 'zod';
import { createStore } from 'zustand';
import { redact } from './keys';
import { perLab, shelfOf } from './lab';

const settingsSchema = z.object({ systemPrompt: z.string(), maxRounds: z.number() });

type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  systemPrompt:
    'You are the assistant in an app for learning the Model Context Protocol. Use the tools whenever they apply, ' +
    'and make independent calls together. Answer briefly, in the language of the question.',
  maxRounds: 12,
};

interface SettingsState extends Settings {
  restored: Promise<void>;
  change: (change: Partial<Settings>) => void;
}

export const chatSettingsOf = perLab((lab) =>
  createStore<SettingsState>((set, get) => {
    const shelf = shelfOf(lab, 'chat-settings', settingsSchema, {
      onChange: (_, saved) => set(saved ?? DEFAULT_SETTINGS),
    });
    const restore = async (): Promise<void> => set((await shelf?.readAll())?.get('settings') ?? {});
    return {
      ...DEFAULT_SETTINGS,
      restored: restore(),
      change(change) {
        set(redact(change));
        void shelf?.write('settings', settingsSchema.parse(get()));
      },
    };
  }),
);
