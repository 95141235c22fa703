import { loadAskText } from '@/i18n/on-demand';
import { lazyText } from '@/state/lazy-text';

export const useAskText = lazyText(loadAskText);
