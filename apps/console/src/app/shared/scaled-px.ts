/** A length that code sets, grown with the browser's font size as the built styles' lengths are. */
export function scaledPx(px: number): number {
  return (px * (parseFloat(getComputedStyle(document.documentElement).fontSize) || 16)) / 16;
}
