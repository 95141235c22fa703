import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { commandPlugin } from './src/cli/bundle.ts';
import { leanMonacoPlugin } from './src/features/editor/build/lean-monaco-plugin.ts';
import { typingsPlugin } from './src/features/editor/build/typings-plugin.ts';
import { sandbox } from './src/sandbox/build/plugin.ts';

export default defineConfig({
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    typingsPlugin(),
    leanMonacoPlugin(),
    sandbox({ precompile: 'src/content/servers/starter' }),
    commandPlugin(),
  ],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  build: { target: 'es2023', reportCompressedSize: false, chunkSizeWarningLimit: 8000 },
  worker: { format: 'es' },
  test: { include: ['src/**/*.test.ts'], testTimeout: 30_000 },
});
