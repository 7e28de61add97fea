import { faceOf } from '.';

it.each(['🐲', '🧙‍♂️', '🇹🇷', '7️⃣', 'π'])('draws %s', (emoji) => expect(faceOf({ emoji })).toBe(emoji));

it.each([null, 'ejderha', 'केन्द्र'])('draws a stand-in for %s', (emoji) => expect(faceOf({ emoji })).toBe('👾'));
