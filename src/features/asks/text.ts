import { loadAskText } from '@/i18n/on-demand';
import { lazyText } from '@/views/lazy-text';

export const useAskText = lazyText(loadAskText);
