import { fillText } from './texts';

describe('fillText', () => {
  it('chooses the singular or the plural', () => {
    const text = '{{count}} {{count|word|words}}';
    expect([0, 1, 2].map((count) => fillText(text, { count }))).toEqual(['0 words', '1 word', '2 words']);
  });

  it('leaves a value as it was typed', () => {
    expect(fillText('“{{ title }}” silindi', { title: '{{title}} $& <b>' })).toBe('“{{title}} $& <b>” silindi');
  });
});
