export { __exportStar } from 'tslib';
