import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
} from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { FailureCode } from '@teneffus/client';
import type { LessonName, LessonNames } from '@teneffus/contracts';
import { Icon } from '@teneffus/ui';
import { IsThisYou } from './is-this-you';
import { Joining } from './joining';

const REFRESH_MS = 3000;

const REFUSALS: Partial<Record<FailureCode, string>> = {
  'name-taken': 'join.failure.taken',
  'not-found': 'join.failure.gone',
};

/** The class's names in a lab lesson. */
@Component({
  selector: 'tf-names-step',
  imports: [Icon, IsThisYou, TranslocoPipe],
  templateUrl: './names-step.html',
  styleUrl: './names-step.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NamesStep {
  readonly key = input.required<string>();
  readonly wasFreed = input.required<boolean>();
  readonly left = output<{ isOver: boolean }>();

  private readonly joining = inject(Joining);

  protected readonly list = signal<LessonNames | null>(null);
  protected readonly isOffline = signal(false);
  protected readonly chosen = signal<LessonName | null>(null);
  protected readonly isSending = signal(false);
  /** A text's key. */
  protected readonly notice = linkedSignal<string | null>(() => (this.wasFreed() ? 'join.names.freed' : null));

  constructor() {
    effect((onCleanup) => {
      const key = this.key();
      untracked(() => void this.refresh(key));
      const timer = setInterval(() => void this.refresh(key), REFRESH_MS);
      onCleanup(() => clearInterval(timer));
    });
  }

  protected choose(name: LessonName | null): void {
    this.chosen.set(name);
    this.notice.set(null);
  }

  protected async confirm({ id }: LessonName): Promise<void> {
    this.isSending.set(true);
    const failure = await this.joining.takeName(this.key(), id);
    if (!failure) return;
    this.isSending.set(false);
    this.chosen.set(null);
    this.notice.set(REFUSALS[failure.code] ?? 'join.failure.offline');
    await this.refresh(this.key());
  }

  private async refresh(key: string): Promise<void> {
    const reply = await this.joining.names(key);
    const step = this.joining.step();
    if (step.kind !== 'names' || step.key !== key) return;
    this.isOffline.set(!reply.ok);
    if (reply.ok) this.list.set(reply.body);
    else if (reply.failure.code === 'not-signed-in') this.left.emit({ isOver: true });
  }
}
