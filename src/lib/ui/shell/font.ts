import url from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';

const PATIENCE_MS = 1000;

/**
 * The style sheet skips a font that is late, and for Firefox one from the service worker can be.
 * Once it is on the device it takes only a moment, so the first paint waits for it.
 */
export async function awaitStoredFont(): Promise<void> {
  try {
    if (!navigator.serviceWorker.controller) return;
    const face = new FontFace('Inter', `url(${url})`, { weight: '100 900' });
    await Promise.race([face.load(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (face.status === 'loaded') document.fonts.add(face);
  } catch {
    // The system's own font does as well.
  }
}
