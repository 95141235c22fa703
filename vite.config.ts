import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunksPlugin } from './src/app/build/chunks.ts';
import { PAGE_CUTS } from './src/app/build/cuts.ts';
import { fontsPlugin } from './src/app/build/fonts.ts';
import { commandPlugin } from './src/cli/bundle.ts';
import { leanMonacoPlugin, withoutBrowserTypes } from './src/features/editor/build/lean-monaco-plugin.ts';
import { typingsPlugin } from './src/features/editor/build/typings-plugin.ts';
import { cutsPlugin } from './src/sandbox/build/cuts-plugin.ts';
import { lazySchemasPlugins } from './src/sandbox/build/lazy-schemas.ts';
import { sandbox } from './src/sandbox/build/plugin.ts';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => ({
  base: './',
  plugins: [
    react(),
    tailwindcss(),
    typingsPlugin(),
    leanMonacoPlugin(),
    sandbox({ precompile: 'src/content/servers/starter' }),
    [cutsPlugin(PAGE_CUTS), ...lazySchemasPlugins()].map((plugin) => ({
      ...plugin,
      apply: 'build' as const,
    })),
    chunksPlugin(),
    fontsPlugin(),
    commandPlugin(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'MCP Glassbox',
        short_name: 'Glassbox',
        theme_color: '#faf9f7',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      // With no skipWaiting, a new version waits for the old one's tabs, whose files stay cached until then.
      workbox: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: 16e6,
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  resolve: {
    alias: { '@': fromRoot('src'), 'pkce-challenge': fromRoot('src/host/remote/pkce-challenge.ts') },
  },
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
  },
  worker: { format: 'es', plugins: () => [withoutBrowserTypes] },
  test: { include: [mode === 'live' ? 'src/**/*.live.ts' : 'src/**/*.test.ts'], testTimeout: 30_000 },
}));
