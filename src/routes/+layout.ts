import { browser } from '$app/environment';

// Every page is a static shell that fills itself from the device's own storage.
export const prerender = true;
export const ssr = false;
export const trailingSlash = 'always';

export async function load(): Promise<void> {
  if (browser) await (await import('$lib/ui/settings.svelte')).settings.start();
}
