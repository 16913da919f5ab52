import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';

const PAPER = '#faf8f4';

/** The web manifest and the service worker, for a site served at `base`. */
export function offlineApp(base: string): Plugin[] {
  // The plugin runs before the pages are prerendered, so it cannot find or hash them itself.
  const revision = randomUUID();
  const pages = [...routePages(), '404.html'].map((url) => ({ url, revision }));
  return VitePWA({
    base,
    scope: base,
    buildBase: base,
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: manifest(base),
    workbox: {
      globPatterns: ['**/*.{js,css,json,woff2,png,svg}'],
      globIgnores: ['_app/version.json', '.vite/**'],
      additionalManifestEntries: pages,
      navigateFallback: '404.html',
      ignoreURLParametersMatching: [/.*/],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

function routePages(): string[] {
  return readdirSync('src/routes', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('+page.svelte'))
    .map((file) => file.replaceAll('\\', '/').replace('+page.svelte', 'index.html'));
}

function manifest(base: string): Partial<ManifestOptions> {
  return {
    id: base,
    name: 'Hence',
    short_name: 'Hence',
    description: 'Sudoku and 0hh1, offline, with a reason for every step.',
    categories: ['games', 'education'],
    start_url: base,
    display: 'standalone',
    theme_color: PAPER,
    background_color: PAPER,
    icons: [
      { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
