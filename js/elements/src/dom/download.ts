import { create } from './create';

/** The browser may ask first, and read the file only then. */
const KEPT_MS = 120_000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
