import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { AssignmentDetail, ListedPupil, WorkState } from '@teneffus/contracts';
import { ShareBar } from '../share-bar';

type ShownState = WorkState | 'started';

/** In the order in which they need the teacher. */
const LOOKS: Record<ShownState, { icon: string; tone: string }> = {
  stuck: { icon: 'pan_tool', tone: 'tf-tone-error' },
  'not-started': { icon: 'radio_button_unchecked', tone: '' },
  paused: { icon: 'pause_circle', tone: 'tf-tone-warning' },
  playing: { icon: 'play_circle', tone: 'tf-tone-info' },
  started: { icon: 'play_circle', tone: 'tf-tone-info' },
  finished: { icon: 'check_circle', tone: 'tf-tone-success' },
};

const nameOf = ({ firstName, lastName }: ListedPupil) => `${firstName} ${lastName}`;

/** A tile for each pupil, which keeps its place as the lesson goes on. */
@Component({
  selector: 'tf-work-board',
  imports: [MatIcon, ShareBar, TranslocoPipe],
  templateUrl: './work-board.html',
  styleUrl: './work-board.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkBoard {
  readonly assignment = input.required<AssignmentDetail>();
  /** Hides all that tells how well she does. In practice her progress is her mark, so that goes too. */
  readonly hidesMarks = input.required<boolean>();

  protected readonly looks = LOOKS;
  protected readonly tiles = computed(() => {
    const { work } = this.assignment();
    const names = work.map(({ pupil }) => nameOf(pupil));
    return work.map((hers) => {
      const isUnderWay = hers.state !== 'not-started' && hers.state !== 'finished';
      const state: ShownState = this.hidesMarks() && isUnderWay ? 'started' : hers.state;
      const name = nameOf(hers.pupil);
      const hasNamesake = names.indexOf(name) !== names.lastIndexOf(name);
      const percent = Math.round((100 * hers.right) / (hers.answered || 1));
      return { ...hers, state, percent, name: hasNamesake ? `${name} ${hers.pupil.number}` : name };
    });
  });
  protected readonly totals = computed(() =>
    (Object.keys(LOOKS) as ShownState[])
      .map((state) => ({ state, count: this.tiles().filter((tile) => tile.state === state).length }))
      .filter(({ count }) => count > 0),
  );
}
