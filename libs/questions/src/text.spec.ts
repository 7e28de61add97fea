import fc from 'fast-check';
import { cleanLine, cleanText, comparisonKey, searchKey, upperCase } from './text';

describe('cleanText', () => {
  it.each([
    ['gu\u0308nes\u0327', 'güneş'],
    ['  pamuk\u00A0 şeker\t', 'pamuk şeker'],
    ['\uFEFFel\u200Bma\u0000', 'elma'],
    ['iki \r\n satır', 'iki\nsatır'],
    ['yarım \uD83C', 'yarım'],
    ['👩‍🏫', '👩‍🏫'],
  ])('turns %j into %j', (given, cleaned) => {
    expect(cleanText(given)).toBe(cleaned);
  });

  it('changes nothing the second time', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => cleanText(cleanText(text)) === cleanText(text)),
      { seed: 1 },
    );
  });

  it('joins lines in cleanLine', () => {
    expect(cleanLine('pamuk\n\nşeker')).toBe('pamuk şeker');
  });
});

describe('letter case', () => {
  it.each([
    ['iğne', 'tr', 'İĞNE'],
    ['ıtır', 'tr', 'ITIR'],
    ['wire', 'en', 'WIRE'],
  ])('upper-cases %s by %s', (word, language, upper) => {
    expect(upperCase(word, language)).toBe(upper);
  });

  it('compares by the language', () => {
    expect(comparisonKey('İZMİR', 'tr')).toBe(comparisonKey(' izmir', 'tr'));
    expect(comparisonKey('kır', 'tr')).not.toBe(comparisonKey('kir', 'tr'));
  });

  it.each([
    ['IŞIK', 'ışık'],
    ['İSTANBUL', 'istanbul'],
    ['Işık', 'isik'],
    ['ENGLISH', 'english'],
    ['Türkiye’nin', "turkiye'nin"],
  ])('finds %s by %s', (stored, typed) => {
    expect(searchKey(stored)).toBe(searchKey(typed));
  });
});

it('keeps at most 30 marks on a letter', () => {
  expect(cleanText(`x${'\u0301'.repeat(50_000)}${'\u0316'.repeat(50_000)}y`)).toBe(`x${'\u0301'.repeat(30)}y`);
});
