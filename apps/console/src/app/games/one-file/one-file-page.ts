import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatRadioModule } from '@angular/material/radio';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import type { ApiFailure } from '@teneffus/client';
import { ONE_FILE_GAMES, type OneFileGame, type SetSummary } from '@teneffus/contracts';
import { map } from 'rxjs';
import { GAME_ICONS } from '../../assignments/game-icons';
import { Loaded } from '../../core/remote';
import { unlessGone } from '../../core/unless-gone';
import { WorkProgress } from '../../import/work-progress';
import { SetsApi } from '../../sets/sets-api';
import { wordCountOf } from '../../sets/word-count';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { LocalNumberPipe } from '../../shared/local-format';
import { Notice } from '../../shared/notice';
import { PageHeader } from '../../shared/page-header';
import { saveFile } from '../../shared/save-file';
import { GameOption } from '../game-option';
import { SetPicker } from '../prepare/set-picker';
import { FileMaker } from './file-maker';
import { Refusal } from './refusal';
import { fileNameOf, MAX_FILE_MEGABYTES } from './write-file';

type Outcome = { name: string; megabytes: number } | { problem: string; values: Record<string, string | number> };

function problemOf(error: unknown): Outcome {
  if (error instanceof Refusal)
    return { problem: `oneFile.refused.${error.reason}`, values: { ...error.values, limit: MAX_FILE_MEGABYTES } };
  const { code } = error as Partial<ApiFailure>;
  return { problem: typeof code === 'string' ? `errors.${code}` : 'oneFile.refused.failed', values: {} };
}

/** Downloads any of the four games as one HTML file. */
@Component({
  selector: 'tf-one-file-page',
  imports: [
    ErrorState,
    GameOption,
    LoadingState,
    LocalNumberPipe,
    MatButton,
    MatIcon,
    MatRadioModule,
    Notice,
    PageHeader,
    SetPicker,
    TranslocoPipe,
    WorkProgress,
  ],
  providers: [FileMaker],
  templateUrl: './one-file-page.html',
  styleUrl: './one-file-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OneFilePage {
  /** The id of the set to start with. */
  readonly set = input<string>();

  private readonly sets = inject(SetsApi);
  private readonly transloco = inject(TranslocoService);
  private readonly destroyRef = inject(DestroyRef);

  protected readonly maker = inject(FileMaker);
  protected readonly games = ONE_FILE_GAMES;
  protected readonly icons = GAME_ICONS;
  protected readonly limit = MAX_FILE_MEGABYTES;

  protected readonly start = new Loaded(this.set, (setId) =>
    unlessGone(setId, (id) => this.sets.get(id)).pipe(map((set) => ({ set }))),
  );
  private readonly firstSet = computed(() => this.start.value()?.set ?? null);

  protected readonly chosenSet = linkedSignal<SetSummary | null>(this.firstSet);
  protected readonly game = linkedSignal((): OneFileGame => {
    const set = this.firstSet();
    return set && wordCountOf(set) < set.questionCount / 2 ? 'quiz' : 'word';
  });
  protected readonly isOfSums = linkedSignal(() => !this.firstSet());
  protected readonly needsSet = computed(() => (this.game() === 'battle' ? !this.isOfSums() : this.game() !== 'candy'));
  protected readonly usedSet = computed(() => (this.needsSet() ? this.chosenSet() : null));
  protected readonly suitedCount = computed(() => {
    const set = this.usedSet();
    return set && (this.game() === 'word' ? wordCountOf(set) : set.questionCount);
  });
  protected readonly isReady = computed(() => !this.needsSet() || Boolean(this.suitedCount()));

  protected readonly isMaking = signal(false);
  /** It is of the choices that it was made with, and goes when they change. */
  protected readonly outcome = linkedSignal({
    source: () => [this.game(), this.usedSet()],
    computation: (): Outcome | null => null,
  });

  protected async download(): Promise<void> {
    if (!this.isReady() || this.isMaking()) return;
    const [game, setId] = [this.game(), this.usedSet()?.id ?? null];
    this.isMaking.set(true);
    this.outcome.set(null);
    try {
      const { bytes, title } = await this.maker.make(game, setId);
      if (this.destroyRef.destroyed) return;
      const gameName = game === 'battle' && setId ? 'oneFile.setBattle' : `assignments.games.${game}`;
      const name = fileNameOf(this.transloco.translate(gameName), title);
      saveFile(name, bytes, 'text/html');
      this.outcome.set({ name, megabytes: Math.round(bytes.length / 1e5) / 10 });
    } catch (error) {
      this.outcome.set(problemOf(error));
    } finally {
      this.isMaking.set(false);
    }
  }
}
