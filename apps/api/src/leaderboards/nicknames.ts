import { searchKey } from '@teneffus/questions';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { ApiError } from '../http/api-error';

const SHAPE = /^(?=.*\p{L})[\p{L}\p{M}\p{N} .!'’/_-]{2,}$/u;
/** A telephone or identity number has no place on a board that anybody can read. */
const LONG_NUMBER = /(\d\D?){7}/;
/** Such as a school number after a name: `Ali 455` spells nothing. */
const WHOLE_NUMBER = /(?<=\p{L}{2}) \d{2,}$/u;
const LOOK_ALIKES: Partial<Record<string, string>> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't' };

/** Short words are matched whole and with their own letters: folded, they are inside Işık, Şıkır, Götürü and Amine. */
const TURKISH_WORDS =
  /^(s[iı]k(i|im|ik|ici|er|en|ko)?|am|amı|amına|am[kq]|aq|oç|g[öo]t([üu][mn]?|lek|oş)?|s[ıi][çc](t[ıi][mn]|ar[ıi]m)|p[iı][çc]|bok(lu)?|mal|salak|aptal|enayi|gavat|puşt|yarak|seks|meme|döl)$/;
/** These occur in no innocent word, so they are matched anywhere, with or without Turkish letters. */
const TURKISH_ROOTS =
  /oros[pb]u|siktir|siker[iı]m|sik[ei]yim|sikis|sikik|amcik|aminak|yarra[kmg]|pezeven|gotveren|kahpe|kaltak|ibne|yavsak|gerizekal|serefsiz|dalyarak|tas+ak|surtuk|fahise/;
const TURKISH_PHRASES = /amina\W*ko(y[aiu]|d)|oros\W*pu/;

/** Names in which the English list sees a word. What follows one is still checked. */
const INNOCENT =
  /^(cum(ali|a|hur)|ass?(ia|ya|el)|arse[ln]|[st]anal|fukara|kunt|dicle|titiz|sexton|dickens|dickinson|hancock|cummings|anal[iı]z)/u;
const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

const folded = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');
const withoutStretch = (word: string) => word.replace(/(.)\1{2,}/g, '$1');

export function isRude(nickname: string): boolean {
  const lower = nickname.toLocaleLowerCase('tr');
  if (TURKISH_PHRASES.test(folded(lower))) return true;
  // Digits are read both as letters in disguise and as mere decoration.
  return [lower.replace(WHOLE_NUMBER, ' ').replace(/\d/g, (digit) => LOOK_ALIKES[digit] ?? ' '), lower].some(
    (spelling) => {
      const words = spelling.match(/\p{L}+/gu) ?? [];
      // Letters that are spelt out with gaps are one word.
      const candidates = words.every((word) => word.length <= 2) ? [...words, words.join('')] : words;
      return candidates
        .flatMap((word) => [word, withoutStretch(word)])
        .some(
          (word) =>
            TURKISH_WORDS.test(word) ||
            TURKISH_ROOTS.test(folded(word)) ||
            english.hasMatch(folded(word.replace(INNOCENT, ''))),
        );
    },
  );
}

/** A guest is known only by her nickname, on whichever computer and keyboard she types it. */
export const playerKey = searchKey;

/** No filter catches everything, which is why a teacher can remove an entry. */
export function isGoodNickname(nickname: string): boolean {
  return SHAPE.test(nickname) && !LONG_NUMBER.test(nickname) && !isRude(nickname);
}

export function refuseBadNickname(nickname: string): void {
  if (!isGoodNickname(nickname)) {
    throw new ApiError('nickname-refused', 'Choose another nickname: two or more letters or digits, and nothing rude');
  }
}
