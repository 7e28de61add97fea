import type { Routes } from '@angular/router';

/** Inside a class's page. */
export const ASSIGNMENTS_ROUTES: Routes = [
  { path: '', loadComponent: async () => (await import('./list/assignment-list')).AssignmentList },
  { path: 'marks', loadComponent: async () => (await import('./marks/marks-page')).MarksPage },
  { path: ':assignmentId', loadComponent: async () => (await import('./watch/assignment-page')).AssignmentPage },
];
