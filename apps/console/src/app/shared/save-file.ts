/** The browser may still be asking where to save, and reads the bytes only afterwards. */
const KEEP_MS = 60_000;
const MAX_STEM_LENGTH = 100;

export const FILE_TYPES = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** Hands bytes to the browser as a download. `name` may hold a title that a user typed. */
export function saveFile(name: string, bytes: Uint8Array, type: string): void {
  const address = URL.createObjectURL(new Blob([bytes.slice()], { type }));
  download(shortened(name), address);
  setTimeout(() => URL.revokeObjectURL(address), KEEP_MS);
}

export function download(name: string, address: string): void {
  Object.assign(document.createElement('a'), { href: address, download: name }).click();
}

/** Browsers replace forbidden characters themselves, but may fail on a name that is too long for the disk. */
function shortened(name: string): string {
  const extension = /\.\w+$/.exec(name)?.[0] ?? '';
  const stem = Array.from(name.slice(0, name.length - extension.length));
  return stem.slice(0, MAX_STEM_LENGTH).join('') + extension;
}
