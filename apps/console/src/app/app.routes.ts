import type { Routes } from '@angular/router';
import { signedIn, signedOut } from './core/guards';
import { asksBeforeLeaving } from './shared/unsaved-work';

/** A route's `title` is the key of a text. */
export const ROUTES: Routes = [
  {
    path: 'sign-in',
    title: 'signIn.title',
    canActivate: [signedOut],
    loadComponent: async () => (await import('./sign-in/sign-in-page')).SignInPage,
  },
  {
    path: 'welcome',
    title: 'accounts.welcome.pageTitle',
    loadComponent: async () => (await import('./accounts/welcome-page')).WelcomePage,
  },
  {
    path: '',
    canActivate: [signedIn],
    loadComponent: async () => (await import('./frame/frame')).Frame,
    children: [
      { path: '', pathMatch: 'full', redirectTo: 'sets' },
      {
        path: 'import',
        title: 'import.title',
        canDeactivate: [asksBeforeLeaving],
        loadComponent: async () => (await import('./import/import-page')).ImportPage,
      },
      { path: 'sets', title: 'frame.sets', loadChildren: async () => (await import('./sets/sets.routes')).SETS_ROUTES },
      {
        path: 'questions',
        title: 'bank.search.title',
        loadComponent: async () => (await import('./sets/search/search-page')).SearchPage,
      },
      {
        path: 'classes',
        title: 'frame.classes',
        loadChildren: async () => (await import('./classes/classes.routes')).CLASSES_ROUTES,
      },
      {
        path: 'games',
        title: 'frame.games',
        loadChildren: async () => (await import('./games/games.routes')).GAMES_ROUTES,
      },
      { path: 'live', title: 'frame.live', loadChildren: async () => (await import('./live/live.routes')).LIVE_ROUTES },
      {
        path: 'server',
        title: 'server.title',
        loadComponent: async () => (await import('./server/server-page')).ServerPage,
      },
      {
        path: 'teachers',
        title: 'frame.teachers',
        loadComponent: async () => (await import('./accounts/teachers-page')).TeachersPage,
      },
      {
        path: 'school-classes',
        title: 'classes.school.title',
        loadComponent: async () => (await import('./classes/school/school-classes-page')).SchoolClassesPage,
      },
      {
        path: 'enemies',
        title: 'frame.enemies',
        canDeactivate: [asksBeforeLeaving],
        loadComponent: async () => (await import('./enemies/enemies-page')).EnemiesPage,
      },
      {
        path: 'levels',
        title: 'frame.levels',
        canDeactivate: [asksBeforeLeaving],
        loadComponent: async () => (await import('./levels/levels-page')).LevelsPage,
      },
      {
        path: 'leaderboards',
        title: 'frame.leaderboards',
        loadComponent: async () => (await import('./leaderboards/leaderboards-page')).LeaderboardsPage,
      },
      {
        path: 'privacy',
        title: 'frame.privacy',
        loadComponent: async () => (await import('./privacy/privacy-page')).PrivacyPage,
      },
      {
        path: 'account',
        title: 'frame.account',
        loadComponent: async () => (await import('./accounts/account-page')).AccountPage,
      },
      {
        path: '**',
        title: 'frame.notFound.title',
        loadComponent: async () => (await import('./frame/not-found')).NotFound,
      },
    ],
  },
];
