import { Random } from '@teneffus/engine';
import type { Language, PlayQuestion } from '@teneffus/questions';
import { boardWord, isPlayableWord, letterCount } from './letters';
import type { WordCard, WordOptions, WordSetup } from './setup';
import { planWords } from './shape';

export interface Deck {
  language: Language;
  cards: readonly WordCard[];
  /** How often the class has met each word, keyed by `boardWord`. The least seen are drawn first. */
  timesSeen?: ReadonlyMap<string, number>;
}

export function wordCardOf({ id, revision, skill, prompt, answers: [answer = ''] }: PlayQuestion): WordCard {
  return { questionId: id, revision, skill, clue: prompt, answer };
}

/** Draws the words of a game. Returns null when the deck has fewer playable words than there are teams. */
export function dealWords(deck: Deck, options: WordOptions, seed: number): WordSetup | null {
  const piles = pilesByLength(deck, Random.fromSeed(seed));
  const lengths = Object.fromEntries([...piles].map(([length, pile]) => [length, pile.length]));
  const plan = planWords(lengths, options.teamCount, options.wordsPerTeam);
  if (plan.wordsPerTeam === 0) return null;

  // Round by round, so that the words a class has seen are spread over the teams.
  const hands = plan.hands.map((): WordCard[] => []);
  for (let round = 0; round < plan.wordsPerTeam; round++) {
    for (const [seat, hand] of hands.entries()) {
      const card = piles.get(plan.hands[seat]?.[round] ?? 0)?.pop();
      if (card) hand.push(card);
    }
  }

  return {
    language: deck.language,
    hands,
    gameMs: options.gameSeconds * 1000,
    guessMs: options.guessSeconds * 1000,
    order: options.teamCount === 1 ? 'alternate' : options.order,
    peek: options.peek,
  };
}

/** Counts a game's words as seen, so that the next deal prefers others. */
export function noteSeen(timesSeen: Map<string, number>, { hands, language }: WordSetup): void {
  for (const word of hands.flat().map(({ answer }) => boardWord(answer, language))) {
    timesSeen.set(word, (timesSeen.get(word) ?? 0) + 1);
  }
}

/** Each pile is shuffled, holds a word once, and has its least seen words on top, at the end. */
function pilesByLength({ cards, language, timesSeen }: Deck, random: Random): Map<number, WordCard[]> {
  const playable = random.shuffled(cards).filter((card) => isPlayableWord(card.answer));
  const distinct = [...new Map(playable.map((card) => [boardWord(card.answer, language), card]))];
  distinct.sort(([a], [b]) => (timesSeen?.get(b) ?? 0) - (timesSeen?.get(a) ?? 0));

  const piles = new Map<number, WordCard[]>();
  for (const [, card] of distinct) {
    const length = letterCount(card.answer);
    const pile = piles.get(length) ?? [];
    pile.push(card);
    piles.set(length, pile);
  }
  return piles;
}
