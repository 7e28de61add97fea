const pairs = (codes: string, characters: string) =>
  new Map(Array.from(codes, (code, at) => [code, characters.charAt(at)]));

const SYMBOL = pairs('abdglmpqrswDSW^@£¥¬®°±³´·¸¹º»ÆÇÈÌÍÎÏÐÖ×Þ', 'αβδγλμπθρσωΔΣΩ⊥≅≤∞←→°±≥×•÷≠≡≈∅∩∪⊂⊆∈∉∠√⋅⇒');
const WINGDINGS = pairs('üþûàèßo¨', '✓✓✗→→←☐☐');

/** Word's symbol fonts put their own signs at the codes of letters, moved into Unicode's private area. */
export function symbolOf(code: number, font = 'Symbol'): string {
  const key = String.fromCharCode(code & 0xff);
  if (font.startsWith('Wingdings')) return WINGDINGS.get(key) ?? '•';
  if (font !== 'Symbol' && code < 0xf000) return String.fromCharCode(code);
  return SYMBOL.get(key) ?? (/[ -?[\]{|}]/.test(key) ? key : '\uFFFD');
}
