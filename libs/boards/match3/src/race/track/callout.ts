import { ChangeDetectionStrategy, Component, computed, effect, inject, input, signal, untracked } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Feat } from '@teneffus/games/match3/race';
import { Sound, tune } from '@teneffus/ui';
import { Avatar, LiveWords } from '@teneffus/ui/live';

/** A big class has a feat every second, and each needs longer than that to be read. */
const SHOWN_MS = { least: 2500, most: 6000 };

/** Names whoever has just made a big move, wherever she is in the race. */
@Component({
  selector: 'tf-callout',
  imports: [Avatar, TranslocoPipe],
  template: `
    @for (feat of shown(); track feat) {
      <p data-testid="callout">
        <tf-avatar [seat]="feat.seat" />
        <b>{{ names()[feat.seat] }}</b>
        <span>{{ 'race.feat.' + feat.kind | transloco: feat }}</span>
        <strong>+{{ words.number(feat.points) }}</strong>
      </p>
    }
  `,
  styles: `
    :host {
      display: grid;
      align-items: center;
    }
    p {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      column-gap: 0.8rem;
      min-width: 0;
      padding: 0.5rem 1.6rem 0.5rem 1.2rem;
      border: 0.25rem solid #fff;
      border-radius: 4rem;
      background: linear-gradient(#fff0a8, var(--tf-gold) 50%, #ffab2c);
      box-shadow: 0 0.4rem 0 rgb(40 0 70 / 35%);
      color: #3b0a57;
      font-size: 1.7rem;
      font-weight: 900;
      line-height: 1.15;
      rotate: -1.5deg;
      animation: tf-pop 450ms var(--tf-spring);
    }
    tf-avatar {
      grid-row: span 2;
      padding: 0.15em;
      border-radius: 50%;
      background: #35125f;
      font-size: 3.6rem;
    }
    b {
      grid-column: span 2;
      font-size: 2.6rem;
      font-weight: 900;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    strong {
      color: #a30d5e;
      font-size: 2.1rem;
      font-weight: 900;
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Callout {
  readonly feat = input.required<Feat | undefined>();
  readonly names = input.required<readonly string[]>();
  readonly clockMs = input.required<number>();

  private readonly sound = inject(Sound);
  private readonly last = signal<{ feats: Feat[]; atMs: number }>({ feats: [], atMs: -Infinity });
  private readonly isStale = computed(() => this.clockMs() - this.last().atMs > SHOWN_MS.most);

  protected readonly words = inject(LiveWords);
  /** A list of one, so that each is a new element and plays again. */
  protected readonly shown = computed(() => (this.isStale() ? [] : this.last().feats));

  constructor() {
    effect(() => {
      const feat = this.feat();
      if (feat) untracked(() => this.call(feat));
    });
  }

  private call(feat: Feat): void {
    if (this.clockMs() - this.last().atMs < SHOWN_MS.least) return;
    this.last.set({ feats: [feat], atMs: this.clockMs() });
    this.sound.playTones(tune([7, 12, 16, 19], 65));
  }
}
