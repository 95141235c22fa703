import { compile } from './compile.ts';
import type { Source } from './compiled.ts';

self.addEventListener('message', ({ data }: MessageEvent<Source>) => self.postMessage(compile(data)));
