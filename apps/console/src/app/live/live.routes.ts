import type { Routes } from '@angular/router';

export const LIVE_ROUTES: Routes = [
  { path: '', loadComponent: async () => (await import('./list/live-page')).LivePage },
  { path: 'new', title: 'live.open.title', loadComponent: async () => (await import('./open/open-page')).OpenPage },
  { path: ':id', loadComponent: async () => (await import('./room/room-page')).RoomPage },
];
