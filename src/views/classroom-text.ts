import { loadClassroomText } from '@/i18n/on-demand';
import { lazyText } from '@/views/lazy-text';

export const useClassroomText = lazyText(loadClassroomText);
