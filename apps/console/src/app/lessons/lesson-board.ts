import { ChangeDetectionStrategy, Component, ElementRef, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Lesson } from '@teneffus/contracts';
import { QrCode } from '@teneffus/ui/qr';
import { JoinAddress } from './join-address';

/** What the class reads from the back row. It names nobody. */
@Component({
  selector: 'tf-lesson-board',
  imports: [MatButton, MatIcon, QrCode, TranslocoPipe],
  template: `
    <div class="words">
      <p class="step">{{ 'lessons.board.open' | transloco }}</p>
      <p class="address">{{ address.toType() }}</p>
      <p class="step">{{ 'lessons.board.type' | transloco }}</p>
      <p class="digits" data-testid="lesson-code">
        @for (digit of lesson().code.split(''); track $index) {
          <span>{{ digit }}</span>
        }
      </p>
    </div>
    <tf-qr-code [text]="address.link('lesson', lesson().key)" [label]="'lessons.qr' | transloco" />
    <footer>
      <ng-content />
      @if (element.ownerDocument.fullscreenEnabled) {
        <button matButton="tonal" (click)="toggleFullScreen()">
          <mat-icon>{{ isFullScreen() ? 'fullscreen_exit' : 'fullscreen' }}</mat-icon>
          {{ (isFullScreen() ? 'lessons.board.shrink' : 'lessons.board.enlarge') | transloco }}
        </button>
      }
    </footer>
  `,
  styleUrl: './lesson-board.scss',
  host: { '(fullscreenchange)': 'isFullScreen.set(element.ownerDocument.fullscreenElement === element)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonBoard {
  readonly lesson = input.required<Lesson>();

  protected readonly address = inject(JoinAddress);
  protected readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly isFullScreen = signal(false);

  protected toggleFullScreen(): void {
    void (this.isFullScreen() ? this.element.ownerDocument.exitFullscreen() : this.element.requestFullscreen());
  }
}
