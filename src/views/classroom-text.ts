import { loadClassroomText } from '@/i18n/on-demand';
import { lazyText } from '@/state/lazy-text';

export const useClassroomText = lazyText(loadClassroomText);
