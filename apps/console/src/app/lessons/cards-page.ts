import { ChangeDetectionStrategy, Component, computed, DOCUMENT, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatSelectModule } from '@angular/material/select';
import { ActivatedRoute, Router } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Pupil } from '@teneffus/contracts';
import { filter } from 'rxjs';
import { OpenClass } from '../classes/open-class';
import { Loaded, Submission } from '../core/remote';
import { Confirmer } from '../shared/confirmer';
import { EmptyState } from '../shared/empty-state';
import { ErrorState } from '../shared/error-state';
import { LoadingState } from '../shared/loading-state';
import { Notice } from '../shared/notice';
import { Notifier } from '../shared/notifier';
import { JoinAddress } from './join-address';
import { LessonsApi } from './lessons-api';
import { PupilCard } from './pupil-card';

const CARDS_PER_SHEET = 10;

/** The class's cards, or with `?pupil=ID` one of them. */
@Component({
  selector: 'tf-cards-page',
  imports: [
    EmptyState,
    ErrorState,
    LoadingState,
    MatButton,
    MatIcon,
    MatSelectModule,
    Notice,
    PupilCard,
    TranslocoPipe,
  ],
  templateUrl: './cards-page.html',
  styleUrl: './cards-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CardsPage {
  private readonly api = inject(LessonsApi);
  private readonly router = inject(Router);
  private readonly confirmer = inject(Confirmer);
  private readonly notifier = inject(Notifier);
  private readonly query = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
  protected readonly window = inject(DOCUMENT).defaultView;
  protected readonly openClass = inject(OpenClass);
  protected readonly address = inject(JoinAddress);

  protected readonly cards = new Loaded(this.openClass.id, (id) => this.api.cards(id));
  private readonly replacing = new Submission((failure) => this.notifier.failure(failure));

  protected readonly only = computed(() => this.openClass.pupils().find(({ id }) => id === this.query().get('pupil')));

  protected readonly sheets = computed(() => {
    const only = this.only();
    const shown = (only ? [only] : this.openClass.pupils()).flatMap((pupil) => {
      const card = this.cards.value()?.items.find(({ pupilId }) => pupilId === pupil.id);
      return card ? [{ pupil, card }] : [];
    });
    return Array.from({ length: Math.ceil(shown.length / CARDS_PER_SHEET) }, (_, sheet) =>
      shown.slice(sheet * CARDS_PER_SHEET, (sheet + 1) * CARDS_PER_SHEET),
    );
  });

  protected showOnly(pupilId: string): void {
    void this.router.navigate([], { queryParams: pupilId ? { pupil: pupilId } : {}, replaceUrl: true });
  }

  protected replace({ id, firstName, lastName }: Pupil): void {
    const texts = {
      title: 'lessons.replace.title',
      message: 'lessons.replace.message',
      confirm: 'lessons.replace.action',
    };
    this.confirmer
      .ask({ ...texts, values: { name: `${firstName} ${lastName}`.trim() }, destructive: true })
      .pipe(filter(Boolean))
      .subscribe(() =>
        this.replacing.send(this.api.replaceCard(id), () => {
          // The old card must not be printed in the meantime.
          this.cards.value.set(null);
          this.cards.reload();
          this.showOnly(id);
          this.notifier.show('lessons.replace.done');
        }),
      );
  }
}
