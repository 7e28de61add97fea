import { inject, Pipe, type PipeTransform } from '@angular/core';
import { nameOf, type Enemy } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';

/** Impure, because the name changes with the language. */
@Pipe({ name: 'foeName', pure: false })
export class FoeNamePipe implements PipeTransform {
  private readonly language = inject(LanguageChoice).current;

  transform(foe: Pick<Enemy, 'name' | 'englishName'>): string {
    return nameOf(foe, this.language());
  }
}
