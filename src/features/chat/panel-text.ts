import { loadPanelText } from '@/i18n/chat-panels';
import { lazyText } from '@/state/lazy-text';

export const usePanelText = lazyText(loadPanelText);
