import { ChangeDetectionStrategy, Component, computed, inject, input, resource, signal } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import { AbilityLine, FoeNamePipe, Scenery } from '@teneffus/boards/combat';
import { OpenApi } from '@teneffus/client/saving';
import type { BattleInfo } from '@teneffus/contracts';
import { faceOf, layerOf, LAYERS, type Beaten } from '@teneffus/games/combat';

const MOST_UNKNOWN_SHOWN = 20;

@Component({
  selector: 'tf-bestiary',
  imports: [AbilityLine, FoeNamePipe, Scenery, TranslocoPipe],
  template: `
    @if (beaten().length === 0) {
      <p>{{ 'battleMenu.bestiary.empty' | transloco }}</p>
    }
    @for (page of pages(); track page.layer) {
      <section>
        <header>
          <tf-scenery [layer]="page.layer" />
          <h2>{{ 'battle.place.' + page.layer | transloco }} · {{ page.known.length }}/{{ page.total }}</h2>
        </header>
        <div class="foes">
          @for (entry of page.known; track entry) {
            <button
              type="button"
              class="tf-choice"
              [attr.aria-pressed]="entry === chosen()"
              [attr.aria-label]="entry.foe | foeName"
              (click)="chosen.set(entry)"
            >
              {{ faceOf(entry.foe) }}
            </button>
          }
          @for (unknown of page.unknown; track $index) {
            <i aria-hidden="true">?</i>
          }
        </div>
        @if (chosen(); as entry) {
          @if (page.known.includes(entry)) {
            <article role="status">
              <span>{{ faceOf(entry.foe) }}</span>
              <div>
                <h3>{{ entry.foe.type === 'boss' ? '👑 ' : '' }}{{ entry.foe | foeName }}</h3>
                <p>{{ 'battleMenu.bestiary.wins' | transloco: { count: entry.wins } }}</p>
                @if (entry.foe.ability; as ability) {
                  <tf-ability-line [ability]="ability" [isExplained]="true" />
                }
                <p>{{ entry.foe.abilityDescription }}</p>
              </div>
            </article>
          }
        }
      </section>
    }
  `,
  styles: `
    :host,
    section {
      display: grid;
      gap: 0.7rem;
      font-size: max(14px, 1.4rem);
    }
    :host {
      gap: 1.4rem;
    }
    header {
      position: relative;
      display: flex;
      padding: 0.7rem;
      overflow: hidden;
      border-radius: 1rem;
    }
    h2 {
      position: relative;
      padding: 0.1em 0.8em;
      border-radius: 1em;
      background: var(--tf-night);
      font-size: 1.1em;
    }
    .foes {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(max(var(--tf-target), 5rem), 1fr));
      gap: 0.5rem;
    }
    button,
    i {
      display: grid;
      place-content: center;
      aspect-ratio: 1;
      padding: 0;
      overflow: hidden;
      font-size: 3rem;
    }
    i {
      border-radius: 1.1rem;
      background: #151a55;
      color: #565ca8;
      font-style: normal;
      font-weight: 900;
    }
    article {
      display: flex;
      align-items: center;
      gap: 1.4rem;
      padding: 1rem 1.4rem;
      border-radius: 1.1rem;
      background: #252c72;
      overflow-wrap: anywhere;
    }
    article span {
      flex: none;
      font-size: 6rem;
    }
    h3 {
      margin: 0;
      color: var(--tf-gold);
      font-size: 1.4em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Bestiary {
  readonly beaten = input.required<readonly Beaten[]>();

  private readonly api = inject(OpenApi);
  /** Without it, only the blanks are missing. */
  private readonly info = resource({ loader: () => this.api.get<BattleInfo>('battle') });

  protected readonly faceOf = faceOf;
  protected readonly chosen = signal<Beaten | null>(null);
  protected readonly pages = computed(() => {
    const info = this.info.value();
    return LAYERS.map((layer) => {
      const known = this.beaten().filter(({ foe }) => layerOf(foe) === layer);
      const total = Math.max(known.length, (info?.ok && info.body.enemyCounts[layer - 1]) || 0);
      return {
        layer,
        known,
        total,
        unknown: Array<null>(Math.min(MOST_UNKNOWN_SHOWN, total - known.length)).fill(null),
      };
    });
  });
}
