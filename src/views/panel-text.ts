import { loadPanelText } from '@/i18n/on-demand';
import { lazyText } from '@/state/lazy-text';

export const usePanelText = lazyText(loadPanelText);
