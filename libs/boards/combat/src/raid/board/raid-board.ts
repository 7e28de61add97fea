import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { RaidBoardView } from '@teneffus/games/combat/raid';
import { useTexts } from '@teneffus/ui/i18n';
import { COMBAT_BOARD_TEXTS } from '../../texts';
import { RAID_TEXTS } from '../texts';
import { BreakBanner } from './break-banner';
import { DownPanel } from './down-panel';
import { RaidArena } from './raid-arena';
import { RaidBars } from './raid-bars';
import { RaidEnding } from './raid-ending';

/** The class's screen, from the first enemy to the podium. */
@Component({
  selector: 'tf-raid-board',
  imports: [BreakBanner, DownPanel, RaidArena, RaidBars, RaidEnding],
  template: `
    @let shown = view();
    @if (shown.summary; as summary) {
      <tf-raid-ending [view]="shown" [summary]="summary" [names]="names()" />
    } @else {
      <tf-raid-arena [view]="shown" [names]="names()" />
      <div class="top">
        <tf-raid-bars [view]="shown" />
        <tf-raid-break-banner [view]="shown" />
      </div>
      @if (shown.phase.kind === 'down') {
        <tf-raid-down-panel [leftMs]="leftMs()" (rallied)="rallied.emit()" (finished)="finished.emit()" />
      }
    }
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      isolation: isolate;
    }
    .top {
      position: absolute;
      z-index: 3;
      inset: 0.8rem 1rem auto;
      display: grid;
      gap: 0.6rem;
    }
    tf-raid-break-banner {
      justify-self: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidBoard {
  readonly view = input.required<RaidBoardView>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();
  readonly nowMs = input.required<number>();
  readonly rallied = output();
  /** The class stays down, and goes on to its results. */
  readonly finished = output();

  protected readonly leftMs = computed(() => {
    const { phase } = this.view();
    return phase.kind === 'down' && phase.endsAtMs !== null ? Math.max(0, phase.endsAtMs - this.nowMs()) : null;
  });

  constructor() {
    useTexts(COMBAT_BOARD_TEXTS);
    useTexts(RAID_TEXTS);
  }
}
