const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Excel would drop the zeros of `007`, round a long number, and make a date of `3/4`. */
const NUMBER_LIKE = /^(?!(0|[1-9]\d{0,10})$)\d[\d.,/:Ee+-]*$/;

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return FORMULA.test(bare) || NUMBER_LIKE.test(bare);
}

/** Puts an apostrophe before a CSV cell that a spreadsheet would run or alter. */
export function guardCell(text: string): string {
  return needsGuard(text) ? `'${text}` : text;
}

/** The exact inverse of `guardCell`: any other apostrophe is the user's own. */
export function unguardCell(text: string): string {
  return text.startsWith("'") && needsGuard(text) ? text.slice(1) : text;
}
