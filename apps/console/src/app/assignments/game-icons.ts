import type { AssignedGame } from '@teneffus/contracts';

export const GAME_ICONS: Record<AssignedGame, string> = { quiz: 'style', battle: 'shield', word: 'abc', candy: 'cake' };
