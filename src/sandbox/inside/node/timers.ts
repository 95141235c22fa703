export { timers as default } from '../timers';
