export type BoardGame = 'word' | 'quiz';

/** For `/games/new`, where the word game is the default. */
export const prepareQuery = (set: string, game: BoardGame) => (game === 'word' ? { set } : { set, game });
