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
  /** One of her own classes, whose list then stands in for the typed name. */
  readonly classId = signal<string | null>(null);
  readonly teamNames = signal<string[]>([]);
  /** An earlier game whose options to start with. */
  readonly like = signal<GameDetail | null>(null);

  begin(set: SetSummary | null, like: GameDetail | null, classId?: string): void {
    this.set.set(set);
    this.like.set(like);
    this.className.set(like?.className ?? '');
    this.classId.set(classId ?? like?.classId ?? null);
    const teamNames = like?.game === 'class-battle' ? undefined : like?.teamNames;
    this.teamNames.set(teamNames ?? this.usualNames().slice(0, USUAL_TEAM_COUNT));
  }
}
