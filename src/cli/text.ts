import { cli as en } from '@/i18n/en/cli';
import { cli as zh } from '@/i18n/zh/cli';

export const text = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? zh : en;
