import type { Intake } from './intake.svelte';

interface LaunchQueue {
  setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

/** Where static/share-target.js leaves the files that another app shares. */
const SHARED_CACHE = 'hence-shared';

/** Takes the files that the system opened the installed app with. */
export function takeLaunchedFiles(intake: Intake): void {
  (window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(async ({ files }) => {
    if (files.length > 0) intake.open(await Promise.all(files.map((handle) => handle.getFile())));
  });
}

/** Takes what another app has shared, which arrives as the address's query. */
export async function takeShared(intake: Intake, query: URLSearchParams): Promise<void> {
  const [title, text, url] = ['title', 'text', 'url'].map((name) => query.get(name) ?? '');
  const words = [text, text.includes(url) ? '' : url].filter(Boolean).join('\n') || title;
  const files = query.has('files') ? await sharedFiles() : [];
  if (files.length > 0) intake.open(files);
  else if (words) intake.pasted(words);
}

async function sharedFiles(): Promise<File[]> {
  if (!('caches' in window)) return [];
  const [response] = await (await caches.open(SHARED_CACHE)).matchAll();
  const form = await response?.formData();
  await caches.delete(SHARED_CACHE);
  return (form?.getAll('files') ?? []).filter((file) => file instanceof File);
}
