import { DOCUMENT, inject, Injectable, signal } from '@angular/core';
import { TranslocoService } from '@jsverse/transloco';
import { LANGUAGES, type Language } from '@teneffus/questions/model';
import { firstValueFrom } from 'rxjs';
import { readPreference, writePreference } from '../preferences';

/** The language of the screens. It is Turkish until somebody switches, and both apps remember the switch. */
@Injectable({ providedIn: 'root' })
export class LanguageChoice {
  private readonly transloco = inject(TranslocoService);
  private readonly document = inject(DOCUMENT);
  private readonly language = signal(LANGUAGES.find((known) => known === readPreference('language')) ?? 'tr');

  readonly current = this.language.asReadonly();

  async restore(): Promise<void> {
    await this.show(this.language());
  }

  async choose(language: Language): Promise<void> {
    // Stored first, so that a reload while the texts are on their way keeps the choice.
    writePreference('language', language);
    await this.show(language);
  }

  private async show(language: Language): Promise<void> {
    await firstValueFrom(this.transloco.load(language));
    this.transloco.setActiveLang(language);
    this.document.documentElement.lang = language;
    this.language.set(language);
  }
}
