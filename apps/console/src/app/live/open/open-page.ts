import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import { LIVE_MODES, type RoomDetail } from '@teneffus/contracts';
import { forkJoin, map, switchMap, tap } from 'rxjs';
import { ClassesApi } from '../../classes/classes-api';
import { Loaded, Submission } from '../../core/remote';
import { unlessGone } from '../../core/unless-gone';
import { SetsApi } from '../../sets/sets-api';
import { ErrorState } from '../../shared/error-state';
import { FailureNotice } from '../../shared/failure-notice';
import { LoadingState } from '../../shared/loading-state';
import { PageHeader } from '../../shared/page-header';
import { RoomsApi } from '../rooms-api';
import { ContentFields } from './content-fields';
import { ModeChoice } from './mode-choice';
import { PlayerFields } from './player-fields';
import { choicesLike, needsSet, USUAL_CHOICES } from './room-choices';
import { RoomDraft } from './room-draft';
import { RuleFields } from './rule-fields';

@Component({
  selector: 'tf-open-page',
  imports: [
    ContentFields,
    ErrorState,
    FailureNotice,
    LoadingState,
    MatButton,
    ModeChoice,
    PageHeader,
    PlayerFields,
    RuleFields,
    TranslocoPipe,
  ],
  providers: [RoomDraft],
  templateUrl: './open-page.html',
  styles: `
    .fields,
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
    }
    section {
      position: sticky;
      top: 16px;
      gap: 12px;
    }
    ol {
      display: grid;
      gap: 8px;
      margin: 0 0 4px;
      padding-left: 1.3em;
      font-size: 15px;
    }
    li::marker {
      color: var(--mat-sys-primary);
      font-weight: 800;
    }
    p {
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenPage {
  /** What to start with: a mode, a set's id, a class's, or that of an earlier room whose settings to take. */
  readonly mode = input<string>();
  readonly set = input<string>();
  readonly classId = input<string>();
  readonly like = input<string>();

  private readonly rooms = inject(RoomsApi);
  private readonly sets = inject(SetsApi);
  private readonly classes = inject(ClassesApi);
  private readonly router = inject(Router);

  protected readonly draft = inject(RoomDraft);
  protected readonly submission = new Submission();
  protected readonly steps = ['first', 'second', 'third'];

  protected readonly start = new Loaded(
    () => ({ mode: this.mode(), setId: this.set(), classId: this.classId(), likeId: this.like() }),
    ({ mode, setId, classId, likeId }) =>
      forkJoin({ earlier: this.earlier(likeId, setId), classes: this.classes.all(), levels: this.rooms.levels() }).pipe(
        tap(({ earlier: { like, set }, classes, levels }) => {
          this.draft.set.set(set?.deletedAt ? null : set);
          // With no names to tap, nobody could join.
          this.draft.classes.set(classes.filter(({ pupilCount }) => pupilCount > 0));
          this.draft.levels.set(levels);
          this.draft.choose(
            like
              ? choicesLike(like.settings)
              : {
                  mode: LIVE_MODES.find((known) => known === mode) ?? USUAL_CHOICES.mode,
                  classId: classId ?? null,
                  raidsOn: set ? 'set' : 'arithmetic',
                },
          );
        }),
      ),
  );

  /** The key of a text. An unsuited set is explained where it is chosen. */
  protected readonly missing = computed(() => {
    if (this.draft.request()) return null;
    return needsSet(this.draft.choices())
      ? this.draft.set()
        ? 'live.open.otherSet'
        : 'games.plan.noSet'
      : 'games.battle.noSkill';
  });

  protected open(): void {
    const request = this.draft.request();
    if (!request) return;
    this.submission.send(
      this.rooms.open(request),
      ({ id }) => void this.router.navigate(['/live', id], { replaceUrl: true }),
    );
  }

  private earlier(likeId: string | undefined, setId: string | undefined) {
    return unlessGone(likeId, (id) => this.rooms.get(id)).pipe(
      switchMap((like) =>
        unlessGone(setId ?? setIdOf(like), (id) => this.sets.get(id)).pipe(map((set) => ({ like, set }))),
      ),
    );
  }
}

const setIdOf = (room: RoomDetail | null) =>
  room && 'setId' in room.settings ? (room.settings.setId ?? undefined) : undefined;
