import { inject, provideAppInitializer, provideBrowserGlobalErrorListeners } from '@angular/core';
import type { ApplicationConfig } from '@angular/core';
import { provideRouter } from '@angular/router';
import { Outbox, ScoreOutbox, TurnOutbox } from '@teneffus/client/saving';
import { provideI18n } from '@teneffus/ui/i18n';
import { ROUTES } from './app.routes';
import { SHELL_TEXTS } from './texts';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(ROUTES),
    // Both languages are bundled, so that switching works with the network gone.
    provideI18n({ tr: () => SHELL_TEXTS.tr, en: () => SHELL_TEXTS.en }),
    provideAppInitializer(() => inject(Outbox).resume()),
    provideAppInitializer(() => inject(ScoreOutbox).resume()),
    provideAppInitializer(() => void inject(TurnOutbox).resume()),
  ],
};
