/** One language's texts, nested by feature. */
export interface Texts {
  [key: string]: string | Texts;
}

/**
 * Fills `{{name}}` with a value, and `{{count|word|words}}` with the singular or the plural.
 * One pass only, so a value that looks like a placeholder stays as it was typed.
 */
export function fillText(text: string, values: Record<string, unknown> = {}): string {
  return text.replace(/{{\s*(\w+)\s*(?:\|([^|}]*)\|([^|}]*))?}}/g, (_, name: string, one?: string, other?: string) => {
    const value = values[name];
    if (one !== undefined && other !== undefined) return value === 1 ? one : other;
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  });
}
