import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { mayPass } from '@teneffus/client/saving';
import type { RollIntent, TeamRoll } from '@teneffus/engine';
import { Icon } from '@teneffus/ui';
import { TeamEmblem } from '@teneffus/ui/teams';
import { PupilNames } from './pupil-names';

/** Who is in which team. In a game that calls pupils, a tap marks one as absent, or as back. */
@Component({
  selector: 'tf-roll-sheet',
  imports: [Icon, TeamEmblem, TranslocoPipe],
  templateUrl: './roll-sheet.html',
  styleUrl: './roll-sheet.scss',
  host: { role: 'main' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RollSheet {
  readonly heading = input.required<string>();
  readonly teamNames = input.required<readonly string[]>();
  /** Null for a game that calls nobody, and so can be played without the names. */
  readonly roll = input<readonly TeamRoll[] | null>(null);

  readonly marked = output<RollIntent>();
  readonly closed = output();
  readonly left = output();

  protected readonly names = inject(PupilNames);
  protected readonly teams = computed(() =>
    this.teamNames().map((name, seat) => ({
      name,
      pupils: (this.names.pupils() ?? [])
        .filter(({ team }) => team === seat)
        .map((pupil) => ({ ...pupil, isAbsent: this.roll()?.[seat]?.absent.includes(pupil.seat) ?? false })),
    })),
  );
  protected readonly waitText = computed(() => {
    const failure = this.names.failure();
    return !failure ? 'roll.loading' : mayPass(failure) ? 'roll.offline' : 'roll.refused';
  });
}
