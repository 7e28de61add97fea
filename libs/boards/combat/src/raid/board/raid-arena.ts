import { ChangeDetectionStrategy, Component, computed, effect, ElementRef, inject, input } from '@angular/core';
import { signal, untracked, viewChild } from '@angular/core';
import { TranslocoService } from '@jsverse/transloco';
import { faceOf, type CombatEvent } from '@teneffus/games/combat';
import type { Ally, RaidBoardView } from '@teneffus/games/combat/raid';
import { Sound } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { EFFECT_EMOJI } from '../../ability-line';
import { playMoves } from '../../arena/moves';
import { writeAmount } from '../../points';
import { placeOf } from '../../scenery/places';
import { Scenery } from '../../scenery/scenery';
import { tonesFor } from '../../sounds';
import { Army } from './army';
import { newsBetween, throttle, type News } from './news';

/** Places round the enemy where a hit is called out. They are used in turn, so a new call covers only the oldest. */
const SPOTS = 6;
const MOST_NAMED_AT_ONCE = 4;
/** Forty children answer several times a second. The enemy reels and strikes no oftener than can be followed. */
const GAPS_MS = { hit: 380, strike: 3000, trick: 4000 };

interface Call {
  spot: number;
  who: string;
  what: string;
}

/** The class against the enemy. It plays back what has changed in the view, and decides nothing. */
@Component({
  selector: 'tf-raid-arena',
  imports: [Army, Scenery],
  template: `
    @let shown = view();
    @let isBoss = shown.foe?.type === 'boss';
    <div class="stage" [style.background]="ground()">
      <tf-scenery [layer]="shown.layer" [isAlive]="true" />
      <div class="gloom" [class.boss]="isBoss" [class.deep]="isBoss && shown.phase.kind === 'entrance'"></div>
      @if (shown.foe; as foe) {
        <div class="body" [class.boss]="isBoss" [class.fallen]="shown.phase.kind === 'fallen'" aria-hidden="true">
          <div class="foe">
            <span>{{ faceOf(foe) }}</span>
          </div>
          <i class="burst"></i>
        </div>
      }
      <tf-raid-army [allies]="shown.allies" [names]="names()" />
      <div class="calls" [class.lowered]="shown.phase.kind !== 'fight'" aria-hidden="true">
        @for (call of calls(); track call) {
          <p data-testid="hit" [class]="'spot-' + call.spot">
            <span>{{ call.who }}</span> <b>{{ call.what }}</b>
          </p>
        }
      </div>
      <div class="flash"></div>
    </div>
  `,
  styleUrl: './raid-arena.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RaidArena {
  readonly view = input.required<RaidBoardView>();
  /** By seat. */
  readonly names = input.required<readonly string[]>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;
  private readonly sound = inject(Sound);
  private readonly army = viewChild(Army);
  private readonly may = {
    hit: throttle(GAPS_MS.hit),
    strike: throttle(GAPS_MS.strike),
    trick: throttle(GAPS_MS.trick),
  };
  private callCount = 0;
  private hitsHeard = 0;

  protected readonly faceOf = faceOf;
  protected readonly ground = computed(() => placeOf(this.view().layer).ground[1]);
  /** Each is a new object, so its element and its animation are new too. */
  protected readonly calls = signal<Call[]>([]);

  constructor() {
    let before: RaidBoardView | undefined;
    effect(() => {
      const [last, now] = [before, this.view()];
      before = now;
      if (last) untracked(() => this.play(newsBetween(last, now), now));
    });
  }

  private play({ hitters, landed, hasStruck, hasTricked, turns }: News, { phase, foe }: RaidBoardView): void {
    const nowMs = performance.now();
    const events = [...turns];
    const isInReach = phase.kind === 'fight' || turns.some(({ type }) => type === 'fell');
    if (turns.some(({ type }) => type === 'appeared')) this.calls.set([]);
    this.army()?.cheer(hitters, isInReach ? this.element.querySelector('.body') : null);
    if (landed > 0) this.call(`⚡ ${this.transloco.translate('raid.bankedHits')}`, this.amount(landed));

    if (isInReach && hitters.length > 0) {
      this.callOut(hitters);
      const damage = hitters.reduce((sum, { lastHit }) => sum + lastHit, 0);
      // The combo picks the note, so the class's hits make a tune together.
      if (this.may.hit(nowMs)) events.push({ type: 'hit', damage, combo: ++this.hitsHeard });
    }
    if (phase.kind === 'fight') {
      if (hasStruck && this.may.strike(nowMs)) events.push({ type: 'struck', damage: 0, comboLost: 0 });
      if (hasTricked && foe?.ability && this.may.trick(nowMs)) {
        const { effect, name } = foe.ability;
        events.push({ type: 'ability', effect, amount: 0 });
        this.call(`${EFFECT_EMOJI[effect]} ${name[this.language()]}`, '');
      }
    }
    this.perform(events);
  }

  private perform(events: readonly CombatEvent[]): void {
    if (events.length === 0) return;
    playMoves(this.element, events);
    this.sound.playTones(events.flatMap(tonesFor));
  }

  /** Of many at once, those with the fewest hits are named, since their turn comes least often. */
  private callOut(hitters: readonly Ally[]): void {
    const named = [...hitters].sort((a, b) => a.hits - b.hits);
    const others = named.splice(MOST_NAMED_AT_ONCE);
    for (const { seat, lastHit } of named) this.call(this.names()[seat] ?? '', this.amount(lastHit));
    if (others.length === 0) return;
    const damage = others.reduce((sum, { lastHit }) => sum + lastHit, 0);
    this.call(this.transloco.translate('raid.others', { count: others.length }), this.amount(damage));
  }

  private amount(damage: number): string {
    return damage > 0 ? `−${writeAmount(damage, this.language())}` : EFFECT_EMOJI.evade;
  }

  private call(who: string, what: string): void {
    const spot = this.callCount++ % SPOTS;
    this.calls.update((calls) => [...calls.filter((call) => call.spot !== spot), { spot, who, what }]);
  }
}
