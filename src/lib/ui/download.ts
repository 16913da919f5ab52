/** Long enough for a browser that asks first, or reads the file late, as Safari does. */
const KEPT_MS = 120_000;

/** Hands the player a file. */
export function download(name: string, content: BlobPart, type = ''): void {
  const file = content instanceof Blob && !type ? content : new Blob([content], { type });
  const link = Object.assign(document.createElement('a'), { download: name });
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
