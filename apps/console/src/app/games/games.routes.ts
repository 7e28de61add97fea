import type { Routes } from '@angular/router';

export const GAMES_ROUTES: Routes = [
  { path: '', loadComponent: async () => (await import('./history/game-list')).GameList },
  {
    path: 'new',
    title: 'games.prepare.title',
    loadComponent: async () => (await import('./prepare/prepare-page')).PreparePage,
  },
  {
    path: 'cards',
    title: 'games.cards.title',
    loadComponent: async () => (await import('./quiz/cards-page')).CardsPage,
  },
  {
    path: 'file',
    title: 'oneFile.title',
    loadComponent: async () => (await import('./one-file/one-file-page')).OneFilePage,
  },
  { path: ':id', loadComponent: async () => (await import('./detail/game-page')).GamePage },
];
