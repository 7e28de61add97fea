import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Candy } from '../candy/candy';
import type { Faces } from '../candy/faces';
import type { Lesson } from './lessons';

@Component({
  selector: 'tf-coach',
  imports: [Candy, TranslocoPipe],
  template: `
    @if (lesson(); as lesson) {
      <p data-testid="lesson">
        @if (lesson.from || lesson.into) {
          <span aria-hidden="true">
            @for (candy of lesson.from; track $index) {
              <tf-candy [candy]="candy" [face]="faces()(candy, $index)" />
            }
            @if (lesson.from && lesson.into) {
              <b>→</b>
            }
            @for (candy of lesson.into; track $index) {
              <tf-candy [candy]="candy" [face]="faces()(candy)" />
            }
          </span>
        }
        {{ 'candy.lesson.' + lesson.id | transloco: lesson }}
      </p>
    }
  `,
  styles: `
    @use 'screens';
    @use 'sweet';

    :host {
      display: grid;
      align-items: center;
    }
    p {
      display: grid;
      justify-items: center;
      gap: 0.3em;
      padding: 0.6em 0.7em;
      border-radius: 1.2rem;
      background: var(--tf-paper);
      color: #3b0a57;
      font-size: sweet.text(14px, 1.6rem);
      font-weight: 800;
      line-height: 1.15;
      text-align: center;

      @include screens.upright {
        display: flex;
        align-items: center;
        justify-content: center;
        padding-block: 0.4em;
        font-size: sweet.text(14px, 1.15rem);
      }
    }
    span {
      display: flex;
      align-items: center;
      padding: 0.08em 0.15em;
      border-radius: 0.3em;
      background: #4a2287;
      font-size: 1.55em;
    }
    b {
      color: #fff;
      font-size: 0.6em;
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Coach {
  readonly lesson = input.required<Lesson | null>();
  readonly faces = input.required<Faces>();
}
