import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import type { Farewell } from '@teneffus/client/pupil';
import { CurrentPupil } from '@teneffus/client/pupil';
import { TopBar } from '../top-bar';
import { CodeStep, type Word } from './code-step';
import { DeviceStep } from './device-step';
import { Joining } from './joining';
import { NamesStep } from './names-step';

const FAREWELLS: readonly Farewell[] = ['signedOut', 'lessonOver', 'expired', 'elsewhere'];

@Component({
  selector: 'tf-join-page',
  imports: [CodeStep, DeviceStep, NamesStep, TopBar],
  providers: [Joining],
  template: `
    <tf-top-bar />
    <main>
      @let step = joining.step();
      @switch (step.kind) {
        @case ('code') {
          <tf-code-step [(word)]="word" [(isSending)]="isSending" />
        }
        @case ('names') {
          <tf-names-step [key]="step.key" [wasFreed]="wasFreed()" (left)="leaveLesson($event)" />
        }
        @case ('device') {
          <tf-device-step />
        }
      }
    </main>
  `,
  styles: `
    @use '../page';

    @include page.two-columns(minmax(0, 1fr));
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinPage {
  protected readonly joining = inject(Joining);
  protected readonly word = signal<Word | null>(null);
  protected readonly isSending = signal(false);
  protected readonly wasFreed = signal(false);

  constructor() {
    const [route, router] = [inject(ActivatedRoute), inject(Router)];
    const why = FAREWELLS.find((farewell) => farewell === route.snapshot.queryParamMap.get('why'));
    if (why) this.word.set({ text: `join.farewell.${why}`, isRefusal: false });

    // Her session in a lesson is over. If the lesson still has names to show, it was her name that was freed.
    this.wasFreed.set(why === 'lessonOver');
    const mayResume = why ? this.wasFreed() : !inject(CurrentPupil).isSignedIn();
    if (mayResume) this.joining.resumeLesson();
    else this.joining.leaveLesson();

    route.fragment.pipe(takeUntilDestroyed()).subscribe((fragment) => {
      // A key must stay neither in the address nor behind the Back button.
      if (fragment || why) void router.navigate([], { replaceUrl: true });
      const [, kind, key = ''] = /^(card|lesson)=([\w-]+)$/.exec(fragment ?? '') ?? [];
      if (kind === 'lesson') this.joining.enterLesson(key);
      if (kind === 'card') void this.useScanned(key);
    });
  }

  protected leaveLesson({ isOver }: { isOver: boolean }): void {
    this.word.set(isOver ? { text: 'join.farewell.lessonOver', isRefusal: false } : null);
    this.wasFreed.set(false);
    this.isSending.set(false);
    this.joining.leaveLesson();
  }

  private async useScanned(key: string): Promise<void> {
    this.joining.leaveLesson();
    this.isSending.set(true);
    const failure = await this.joining.useCard({ key });
    this.isSending.set(false);
    const text = failure?.code === 'code-unknown' ? 'join.failure.oldCard' : 'join.failure.offline';
    this.word.set(failure && { text, isRefusal: true });
  }
}
