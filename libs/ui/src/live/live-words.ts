import { computed, inject, Injectable } from '@angular/core';
import { LanguageChoice } from '../i18n';
import { TEAM_NAMES } from '../teams/team-names';

const ENGLISH_ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENGLISH_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** Teams and figures in the screen's language. A template or a `computed` that calls one follows a switch. */
@Injectable({ providedIn: 'root' })
export class LiveWords {
  private readonly language = inject(LanguageChoice).current;
  private readonly numbers = computed(() => new Intl.NumberFormat(this.language()));

  teamName(team: number): string {
    return TEAM_NAMES[this.language()][team] ?? '';
  }

  number(value: number): string {
    return this.numbers().format(value);
  }

  ordinal(rank: number): string {
    const ending = this.language() === 'tr' ? '.' : (ENGLISH_ENDINGS[ENGLISH_ORDINALS.select(rank)] ?? 'th');
    return `${rank}${ending}`;
  }
}
