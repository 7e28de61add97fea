import {
  inject,
  makeEnvironmentProviders,
  provideAppInitializer,
  provideEnvironmentInitializer,
  type EnvironmentProviders,
} from '@angular/core';
import { provideTransloco, TRANSLOCO_LOADER, TRANSLOCO_TRANSPILER, TranslocoService } from '@jsverse/transloco';
import type { TranslocoLoader, TranslocoTranspiler } from '@jsverse/transloco';
import { LANGUAGES, type Language } from '@teneffus/questions/model';
import { LanguageChoice } from './language-choice';
import { fillText, type Texts } from './texts';

/** The first screen waits for its language, so `translate` can be called anywhere without waiting. */
export function provideI18n(load: Record<Language, () => Texts | Promise<Texts>>): EnvironmentProviders {
  const loader: TranslocoLoader = { getTranslation: async (language) => load[language as Language]() };
  // Transloco's own transpiler reads inserted values again, so a set titled `{{title}}` would never finish.
  const transpiler: TranslocoTranspiler = {
    transpile: ({ value, params }) => (typeof value === 'string' ? fillText(value, params) : value),
  };

  return makeEnvironmentProviders([
    provideTransloco({ config: { availableLangs: [...LANGUAGES], defaultLang: 'tr', reRenderOnLangChange: true } }),
    { provide: TRANSLOCO_LOADER, useValue: loader },
    { provide: TRANSLOCO_TRANSPILER, useValue: transpiler },
    provideAppInitializer(() => inject(LanguageChoice).restore()),
  ]);
}

/** Adds the texts of a lazily loaded route, which travel in its own bundle. */
export function provideTexts(texts: Record<Language, Texts>): EnvironmentProviders {
  return provideEnvironmentInitializer(() => useTexts(texts));
}

/** The same for a component that is loaded without a route of its own. Call it in the constructor. */
export function useTexts(texts: Record<Language, Texts>): void {
  const transloco = inject(TranslocoService);
  for (const language of LANGUAGES) transloco.setTranslation(texts[language], language, { emitChange: false });
}
