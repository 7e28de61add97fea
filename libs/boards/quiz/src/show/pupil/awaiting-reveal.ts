import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { splitPicked, type Language, type QuestionFace } from '@teneffus/questions';
import { AnswerText, ChoiceBadge } from '@teneffus/ui/questions';
import { Owl } from '../../owl';

/** Between her answer, or the end of her time, and the reveal. */
@Component({
  selector: 'tf-awaiting-reveal',
  imports: [AnswerText, ChoiceBadge, Owl, TranslocoPipe],
  template: `
    @let answer = given();
    <tf-owl [mood]="answer === null ? 'asleep' : 'curious'" />
    @if (answer === null) {
      <h2>{{ 'show.pupil.timeUp' | transloco }}</h2>
      <p>{{ 'show.pupil.soon' | transloco }}</p>
    } @else {
      <h2>{{ 'show.pupil.waiting' | transloco }}</h2>
      <section data-testid="own-answer">
        <small>{{ 'show.pupil.yourAnswer' | transloco }}</small>
        @for (line of lines(); track $index) {
          <p>
            @if (line.place >= 0) {
              <tf-choice-badge [place]="line.place" />
            }
            <tf-answer-text [type]="face().type" [answers]="[line.text]" [language]="language()" [lang]="language()" />
          </p>
        }
      </section>
    }
  `,
  styles: `
    @use '../../look';

    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      gap: 0.8em;
      width: min(100%, 24em);
      margin: auto;
      font-weight: 900;
      text-align: center;
    }
    tf-owl {
      width: 8em;
      animation: sway 1.4s ease-in-out infinite alternate;
    }
    h2 {
      @include look.headline(1.6em, 1.5em);
    }
    section {
      @include look.paper;
      display: grid;
      gap: 0.3em;
      min-width: 60%;
      padding: 0.6em 1.2em 0.9em;
      animation: tf-rise 250ms ease-out;

      p {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.4em;
        font-size: 1.3em;
        overflow-wrap: anywhere;
      }
    }
    small {
      color: #5c5f86;
    }
    @keyframes sway {
      from {
        transform: rotate(-4deg);
      }
      to {
        transform: rotate(4deg);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwaitingReveal {
  readonly face = input.required<QuestionFace>();
  readonly given = input.required<string | null>();
  readonly language = input.required<Language>();

  protected readonly lines = computed(() =>
    splitPicked(this.given() ?? '').map((text) => ({ text, place: this.face().choices.indexOf(text) })),
  );
}
