import { effect, inject, Injector } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { readStored, writeStored } from '@teneffus/client';
import type { OneFile } from '@teneffus/contracts';
import { LANGUAGES } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { SHELL_TEXTS } from '../app/texts';

const KEY = 'language';

/** Opens in the language that the file was made in or last switched to, whatever other files use, and names the tab. */
export async function followLanguage({ game, set, language: madeIn }: OneFile): Promise<void> {
  const [choice, title, injector] = [inject(LanguageChoice), inject(Title), inject(Injector)];
  // The browser's own choice is being shown already, and must not be the last to arrive.
  await choice.restore();
  await choice.choose(LANGUAGES.find((language) => language === readStored(KEY)) ?? madeIn);

  const follow = () => {
    const language = choice.current();
    writeStored(KEY, language);
    title.setTitle(`${set?.title ?? SHELL_TEXTS[language].shell[game].name} · Teneffüs`);
  };
  effect(follow, { injector });
}
