import { ChangeDetectionStrategy, Component, computed, inject, input, linkedSignal, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatSelectModule } from '@angular/material/select';
import { TranslocoPipe } from '@jsverse/transloco';
import { isComplete } from '@teneffus/questions';
import { Loaded } from '../../core/remote';
import { EmptyState } from '../../shared/empty-state';
import { ErrorState } from '../../shared/error-state';
import { LoadingState } from '../../shared/loading-state';
import { PageHeader } from '../../shared/page-header';
import { SetsApi } from '../sets-api';
import { layOut } from './lay-out';
import { WorksheetKey } from './worksheet-key';
import { WorksheetPaper } from './worksheet-paper';

const USUAL_MOST = 100;
const MOST = 500;
const VERSION_LETTERS = ['A', 'B', 'C', 'D'];

@Component({
  selector: 'tf-worksheet-page',
  imports: [
    EmptyState,
    ErrorState,
    LoadingState,
    MatButton,
    MatCheckbox,
    MatIcon,
    MatInputModule,
    MatSelectModule,
    PageHeader,
    TranslocoPipe,
    WorksheetKey,
    WorksheetPaper,
  ],
  templateUrl: './worksheet-page.html',
  styleUrl: './worksheet-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorksheetPage {
  readonly id = input.required<string>();

  private readonly api = inject(SetsApi);
  protected readonly set = new Loaded(this.id, (id) => this.api.get(id));
  private readonly questions = computed(() => this.set.value()?.questions.filter(isComplete) ?? []);

  protected readonly most = computed(() => Math.min(MOST, this.questions().length));
  protected readonly count = linkedSignal(() => Math.min(USUAL_MOST, this.most()));
  protected readonly shuffles = signal(false);
  protected readonly letters = VERSION_LETTERS;
  /** Empty when the whole class gets the same sheet. */
  protected readonly letter = signal('');
  protected readonly hasTwoColumns = signal(true);
  protected readonly hasKey = signal(true);
  protected readonly hasExplanations = signal(false);

  protected readonly exercises = computed(() =>
    layOut(this.questions(), {
      count: this.count(),
      shuffles: this.shuffles(),
      version: VERSION_LETTERS.indexOf(this.letter()) + 1,
    }),
  );

  protected setCount(typed: number): void {
    if (typed >= 1) this.count.set(Math.min(Math.floor(typed), this.most()));
  }

  protected print(): void {
    window.print();
  }
}
