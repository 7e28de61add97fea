import type { Routes } from '@angular/router';

export const REPORTS_ROUTES: Routes = [
  { path: '', loadComponent: async () => (await import('./class/class-report-page')).ClassReportPage },
  { path: ':pupilId', loadComponent: async () => (await import('./pupil/pupil-report-page')).PupilReportPage },
  { path: ':pupilId/note', loadComponent: async () => (await import('./pupil/note-page')).NotePage },
];
