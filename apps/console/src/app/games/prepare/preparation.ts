import { computed, inject, Injectable, signal } from '@angular/core';
import type { GameDetail, SetSummary } from '@teneffus/contracts';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { TEAM_NAMES } from '@teneffus/ui/teams';

const USUAL_TEAM_COUNT = 2;

/** What every game's form holds. It stays when she switches from one game to another. */
@Injectable()
export class Preparation {
  private readonly language = inject(LanguageChoice).current;

  readonly usualNames = computed(() => TEAM_NAMES[this.language()]);
  readonly set = signal<SetSummary | null>(null);
  readonly className = signal('');
  readonly teamNames = signal<string[]>([]);
  /** An earlier game whose options to start with. */
  readonly like = signal<GameDetail | null>(null);

  begin(set: SetSummary | null, like: GameDetail | null): void {
    this.set.set(set);
    this.like.set(like);
    this.className.set(like?.className ?? '');
    this.teamNames.set(like?.teamNames ?? this.usualNames().slice(0, USUAL_TEAM_COUNT));
  }
}
