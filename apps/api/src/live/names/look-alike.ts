/** For each plain letter, those that are drawn like it and that Unicode does not decompose into it. */
const TWINS = {
  a: 'АаΑαɑᴀ',
  b: 'ВвЬьΒβʙ',
  c: 'Ссᴄ',
  d: 'ԀԁĐđÐðᴅ',
  e: 'ЕеΕεƏəӘәᴇ',
  g: 'ɡɢԌԍ',
  h: 'НнҺһΗĦħʜ',
  i: 'ıІіӀӏΙιɩɪŁłʟǀ',
  j: 'Јјȷϳᴊ',
  k: 'КкΚκĸᴋ',
  m: 'МмΜᴍ',
  n: 'Νηɴ',
  o: 'ОоΟοØøᴏ',
  p: 'РрΡρᴘ',
  q: 'Ԛԛ',
  r: 'ʀ',
  s: 'Ѕѕꜱ',
  t: 'ТтΤτᴛ',
  u: 'υμᴜ',
  v: 'Ѵѵνᴠ',
  w: 'Ԝԝᴡ',
  x: 'ХхΧχ',
  y: 'УуҮүΥγʏ',
  z: 'Ζζᴢ',
};
const PLAIN_LETTERS = new Map(
  Object.entries(TWINS).flatMap(([plain, twins]) => Array.from(twins, (twin) => [twin, plain] as const)),
);

/** Some invisible characters count as letters, and so do some that are drawn as an apostrophe or a stroke. */
const UNREAD = /[^\p{L}\p{M}\p{N}]|[\p{Default_Ignorable_Code_Point}\u02B9-\u02EE\u0640]/gu;
/** In other scripts a mark may be a whole vowel, and tells two names apart. */
const ACCENTS = /(^|[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{N}])\p{M}+/gu;

/**
 * Equal for two names that a class would mistake for each other on the board, such as `Işıl`, `ISIL` and `1s1l`.
 * It is for comparing, never for showing.
 */
export function lookAlikeKey(name: string): string {
  return (
    name
      .normalize('NFKD')
      .replace(UNREAD, '')
      .replace(ACCENTS, '$1')
      // Before the case goes, because a Greek capital and its small letter may have different twins: Ν and ν.
      .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
      .toLowerCase()
      .replaceAll('ß', 'ss')
      .replaceAll('ς', 'σ')
      .replace(/[l1]/g, 'i')
      .replaceAll('0', 'o')
      .replaceAll('rn', 'm')
      .replaceAll('vv', 'w')
  );
}
