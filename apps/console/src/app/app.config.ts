import { provideHttpClient, withFetch, withInterceptors } from '@angular/common/http';
import {
  DOCUMENT,
  ErrorHandler,
  inject,
  provideBrowserGlobalErrorListeners,
  type ApplicationConfig,
} from '@angular/core';
import {
  provideRouter,
  TitleStrategy,
  withComponentInputBinding,
  withInMemoryScrolling,
  withNavigationErrorHandler,
} from '@angular/router';
import { provideEffects } from '@ngrx/effects';
import { provideState, provideStore } from '@ngrx/store';
import { noticeUpgrade, SITE_ROOT } from '@teneffus/client';
import { provideI18n } from '@teneffus/ui/i18n';
import { ROUTES } from './app.routes';
import { apiInterceptor } from './core/api-interceptor';
import { provideMaterialDefaults } from './core/material-defaults';
import { PageTitles } from './core/page-titles';
import * as sessionEffects from './core/session.effects';
import { sessionFeature } from './core/session.state';
import { openAfterUpgrade, UpgradeAwareErrorHandler } from './core/upgrades';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(
      ROUTES,
      withComponentInputBinding(),
      withInMemoryScrolling({ scrollPositionRestoration: 'enabled' }),
      withNavigationErrorHandler(openAfterUpgrade),
    ),
    { provide: ErrorHandler, useClass: UpgradeAwareErrorHandler },
    { provide: TitleStrategy, useExisting: PageTitles },
    { provide: SITE_ROOT, useFactory: () => new URL('..', inject(DOCUMENT).baseURI).href },
    provideHttpClient(withFetch(), withInterceptors([apiInterceptor])),
    provideStore(),
    provideState(sessionFeature),
    provideEffects(sessionEffects),
    provideI18n({
      tr: async () => (await import('./texts.tr').catch(noticeUpgrade)).TR,
      en: async () => (await import('./texts.en').catch(noticeUpgrade)).EN,
    }),
    provideMaterialDefaults(),
  ],
};
