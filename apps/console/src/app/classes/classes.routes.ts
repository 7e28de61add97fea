import type { Routes } from '@angular/router';
import { asksBeforeLeaving } from '../shared/unsaved-work';

/** What the class page shows under its tab bar. Each can inject `OpenClass`. */
const TABS: Routes = [
  { path: '', pathMatch: 'full', redirectTo: 'pupils' },

  {
    path: 'assignments',
    loadChildren: async () => (await import('../assignments/assignments.routes')).ASSIGNMENTS_ROUTES,
  },

  { path: 'report', loadChildren: async () => (await import('../reports/reports.routes')).REPORTS_ROUTES },

  { path: 'pupils', loadComponent: async () => (await import('./pupils/pupils-tab')).PupilsTab },

  { path: 'lesson', loadComponent: async () => (await import('../lessons/lesson-tab')).LessonTab },
  { path: 'cards', loadComponent: async () => (await import('../lessons/cards-page')).CardsPage },
];

export const CLASSES_ROUTES: Routes = [
  { path: '', loadComponent: async () => (await import('./list/class-list')).ClassList },

  {
    path: 'import',
    title: 'roster.title',
    canDeactivate: [asksBeforeLeaving],
    loadComponent: async () => (await import('../roster/roster-page')).RosterPage,
  },

  { path: ':id', loadComponent: async () => (await import('./page/class-page')).ClassPage, children: TABS },
];
