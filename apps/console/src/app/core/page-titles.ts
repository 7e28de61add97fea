import { effect, inject, Injectable, signal } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { TitleStrategy, type RouterStateSnapshot } from '@angular/router';
import { TranslocoService } from '@jsverse/transloco';
import { LanguageChoice } from '@teneffus/ui/i18n';

/** Reads a route's `title` as the key of a text, and keeps the tab's title in the chosen language. */
@Injectable({ providedIn: 'root' })
export class PageTitles extends TitleStrategy {
  private readonly key = signal<string | undefined>(undefined);

  constructor() {
    super();
    const title = inject(Title);
    const transloco = inject(TranslocoService);
    const language = inject(LanguageChoice).current;
    effect(() => {
      const key = this.key();
      title.setTitle(key ? `${transloco.translate(key, {}, language())} · Teneffüs` : 'Teneffüs');
    });
  }

  override updateTitle(snapshot: RouterStateSnapshot): void {
    this.key.set(this.buildTitle(snapshot));
  }
}
