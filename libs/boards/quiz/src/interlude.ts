import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Owl, type Mood } from './owl';

/** A screen between questions: the owl, a heading, any paragraphs and a row of buttons. */
@Component({
  selector: 'tf-quiz-interlude',
  imports: [Owl],
  template: `
    <tf-owl [mood]="mood()" />
    <h1>{{ heading() }}</h1>
    <ng-content />
    <div><ng-content select="button" /></div>
  `,
  styles: `
    @use 'screens';
    @use './look';

    :host {
      display: grid;
      align-content: center;
      justify-items: center;
      gap: 1.2rem;
      height: 100%;
      font-size: 2.4rem;
      font-weight: 800;
      text-align: center;

      @include screens.upright {
        font-size: 1.6rem;
      }
    }
    tf-owl {
      width: 16rem;
    }
    h1 {
      @include look.headline(5rem, 3.2rem);
    }
    div {
      display: flex;
      gap: 1.4rem;
      margin-top: 1.4rem;

      @include screens.upright {
        flex-direction: column;
      }
    }
  `,
  // Its name is read as the focus comes in.
  host: { role: 'group', '[attr.aria-label]': 'heading()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Interlude {
  readonly heading = input.required<string>();
  readonly mood = input<Mood>('curious');
}
