import type { PrepareWordGame, SetDraft } from '@teneffus/contracts';

export function draftOf(words: readonly string[], details: Partial<SetDraft> = {}): SetDraft {
  return {
    title: 'Haftanın kelimeleri',
    language: 'tr',
    grade: null,
    subject: null,
    questions: words.map((word, row) => ({ id: `q${row}`, type: 'text', prompt: `İpucu ${row}`, answers: [word] })),
    ...details,
  };
}

export function gameFrom(setId: string, options: Partial<PrepareWordGame> = {}): PrepareWordGame {
  return {
    game: 'word',
    setId,
    className: '',
    teamNames: ['Aslanlar'],
    wordsPerTeam: 14,
    gameSeconds: 300,
    guessSeconds: 30,
    order: 'alternate',
    peek: false,
    ...options,
  };
}
