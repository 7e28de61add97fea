import { effect, inject, Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';
import type { PlaySet } from '@teneffus/questions';
import { PACES, type Pace } from '@teneffus/questions/arithmetic';
import { ONE_FILE } from '../one-file';
import { SkillChoice } from './skill-choice';

const KEY = 'battle-choices';

/** Where a campaign's questions come from. */
export type Source = 'arithmetic' | 'set';

/** What a guest has picked. The grade, the skills and the pace are remembered for next time. */
@Injectable()
export class BattleChoices extends SkillChoice {
  private readonly storedPace = (readStored(KEY) as { pace?: unknown } | null)?.pace;
  private readonly fileSet = inject(ONE_FILE)?.set ?? null;

  readonly source = signal<Source>(this.fileSet ? 'set' : 'arithmetic');
  readonly set = signal<PlaySet | null>(this.fileSet);
  readonly pace = signal((Object.keys(PACES) as Pace[]).find((pace) => pace === this.storedPace) ?? 'usual');

  constructor() {
    super(readStored(KEY));
    effect(() => writeStored(KEY, { ...this.toStored(), pace: this.pace() }));
  }
}
