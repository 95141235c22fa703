import { loadPanelText } from '@/i18n/on-demand';
import { lazyText } from '@/views/lazy-text';

export const usePanelText = lazyText(loadPanelText);
