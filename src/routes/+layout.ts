import { browser } from '$app/environment';
import { awaitFont } from '$lib/ui/shell/font';

// Every page is a static shell that fills itself from the device's own storage.
export const prerender = true;
export const ssr = false;
export const trailingSlash = 'always';

export async function load(): Promise<void> {
  if (!browser) return;
  const font = awaitFont();
  const [{ rescueUnsaved }, { settings }] = await Promise.all([
    import('$lib/storage/put-now'),
    import('$lib/ui/settings.svelte'),
  ]);
  await rescueUnsaved();
  await Promise.all([settings.start(), font]);
}
