import type { Routes } from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState } from '@ngrx/store';
import { editorEffects } from './draft/editor.effects';
import { editorFeature } from './draft/editor.feature';
import { savesBeforeLeaving } from './editor/saves-before-leaving';
import { listEffects } from './list/list.effects';
import { listFeature } from './list/list.feature';
import { setEffects } from './set.effects';

export const SETS_ROUTES: Routes = [
  {
    path: '',
    providers: [
      provideState(listFeature),
      provideState(editorFeature),
      provideEffects(setEffects, listEffects, editorEffects),
    ],
    children: [
      { path: '', loadComponent: async () => (await import('./list/set-list')).SetList },
      {
        path: ':id/worksheet',
        title: 'bank.worksheet.title',
        loadComponent: async () => (await import('./worksheet/worksheet-page')).WorksheetPage,
      },
      {
        // `new` too, so that the page stays as it is when the first save gives the set its address.
        path: ':id',
        title: 'sets.editor.pageTitle',
        canDeactivate: [savesBeforeLeaving],
        loadComponent: async () => (await import('./editor/set-editor')).SetEditor,
      },
    ],
  },
];
