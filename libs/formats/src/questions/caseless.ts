/** Ignores case in Turkish and in English at once, at the price of joining `ı` and `i`. */
export const caseless = (text: string): string => text.replace(/[İı]/g, 'i').toLowerCase();
