import { LineReader } from './line-reader';
import promises from './readline-promises';

export default {
  Interface: LineReader,
  createInterface: (...args: ConstructorParameters<typeof LineReader>) => new LineReader(...args),
  promises,
};
