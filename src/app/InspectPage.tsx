export { TracePage as default } from '@/features/inspector/page/TracePage';
