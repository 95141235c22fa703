import { lazyText } from '@/views/lazy-text';

export const useConsoleText = lazyText(
  async (language) =>
    (await (language === 'zh' ? import('@/i18n/zh/console') : import('@/i18n/en/console'))).consoleText,
);
