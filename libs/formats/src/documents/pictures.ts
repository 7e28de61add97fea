// Browsers, workers and Node all have these, but the ECMAScript types don't.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;

const PNG_JPEG_GIF_OR_WEBP = /^(\x89PNG\r\n|\xFF\xD8\xFF|GIF8[79]a|RIFF.{4}WEBP)/s;
/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

/** By its content, whatever its name says. */
export function isPicture(bytes: Uint8Array): boolean {
  return PNG_JPEG_GIF_OR_WEBP.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** No bytes, for a text that is not base64. */
export function fromBase64(base64: string): Uint8Array {
  try {
    const binary = atob(base64);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return new Uint8Array();
  }
}

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(binary);
}
