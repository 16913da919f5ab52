import url from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';

const PATIENCE_MS = 1000;

/**
 * The style sheet skips a font that is late, so that text never shifts. The first paint therefore
 * waits a moment for it: otherwise a whole first visit would be in the system's own font.
 */
export async function awaitFont(): Promise<void> {
  try {
    const face = new FontFace('Inter', `url(${url})`, { weight: '100 900' });
    await Promise.race([face.load(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (face.status === 'loaded') document.fonts.add(face);
  } catch {
    // The system's own font does as well.
  }
}
