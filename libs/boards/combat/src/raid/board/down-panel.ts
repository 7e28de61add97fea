import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { Icon, wholeSeconds } from '@teneffus/ui';
import { Hero } from '../../scenery/hero';

/** The teacher's choice when the class is out of HP. */
@Component({
  selector: 'tf-raid-down-panel',
  imports: [Hero, Icon, TranslocoPipe],
  template: `
    @let left = leftMs();
    <section class="tf-panel">
      <tf-hero mood="hurt" />
      <h2 role="alert">{{ 'raid.down.title' | transloco }}</h2>
      <p>{{ 'raid.down.lead' | transloco }}</p>
      <div>
        <button type="button" class="tf-button gold" data-testid="rally" (click)="rallied.emit()">
          <tf-icon name="restart" /> {{ 'raid.down.rally' | transloco }}
        </button>
        <button type="button" class="tf-button" data-testid="give-up" (click)="finished.emit()">
          <tf-icon name="flag" /> {{ 'raid.down.finish' | transloco }}
          @if (left !== null) {
            <span role="timer">{{ wholeSeconds(left) }}</span>
          }
        </button>
      </div>
    </section>
  `,
  styles: `
    :host {
      position: absolute;
      z-index: 3;
      inset: 0;
      display: grid;
      place-items: center;
      background: rgb(11 16 56 / 72%);
    }
    section {
      display: grid;
      justify-items: center;
      gap: 1rem;
      max-width: 66rem;
      padding: 2rem 4rem 3rem;
      font-size: 2.2rem;
      font-weight: 800;
      text-align: center;
      animation: tf-pop 400ms var(--tf-spring);
    }
    tf-hero {
      font-size: 11rem;
    }
    h2 {
      font-size: 4.4rem;
      font-weight: 900;
    }
    div {
      display: flex;
      gap: 2rem;
      margin-top: 1rem;
    }
    button {
      min-height: max(72px, 6rem);
      font-size: 2.4rem;
    }
    span {
      min-width: 1.3em;
      color: var(--tf-gold);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DownPanel {
  /** Until the results come by themselves, if they do. */
  readonly leftMs = input.required<number | null>();
  readonly rallied = output();
  readonly finished = output();

  protected readonly wholeSeconds = wholeSeconds;
}
