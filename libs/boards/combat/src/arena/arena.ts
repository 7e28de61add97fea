import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { TranslocoPipe, TranslocoService } from '@jsverse/transloco';
import { faceOf, FIGHTS_PER_LAYER, isBossPlace, type CombatEvent } from '@teneffus/games/combat';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { AbilityLine } from '../ability-line';
import type { FightView } from '../fight-view';
import { FoeNamePipe } from '../foe-name';
import { Hero } from '../scenery/hero';
import { Scenery } from '../scenery/scenery';
import { calloutsFor, type Callout } from './callouts';
import { Combo, heat, heatColour } from './combo';
import { HealthBar } from './health-bar';
import { playMoves } from './moves';

/** The fight itself. It plays the engine's events, and decides nothing. What it contains becomes its buttons. */
@Component({
  selector: 'tf-arena',
  imports: [AbilityLine, Combo, FoeNamePipe, HealthBar, Hero, Scenery, TranslocoPipe],
  templateUrl: './arena.html',
  styleUrl: './arena.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Arena {
  readonly view = input.required<FightView>();
  readonly events = input.required<readonly CombatEvent[] | undefined>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  protected readonly faceOf = faceOf;
  protected readonly fights = Array.from({ length: FIGHTS_PER_LAYER }, (_, place) => isBossPlace(place));
  /** The latest events' own. Each is a new object, so its element and its animation are new too. */
  protected readonly callouts = signal<Callout[]>([]);
  protected readonly aura = computed(() => ({
    color: heatColour(this.view().combo),
    opacity: heat(this.view().combo) * 0.8,
  }));
  protected readonly mood = computed(() => {
    const { kind } = this.view().phase;
    return kind === 'correction' ? 'hurt' : kind === 'fallen' ? 'glad' : 'ready';
  });

  constructor() {
    effect(() => {
      const events = this.events() ?? [];
      untracked(() => this.play(events));
    });
  }

  protected over(fighter: Callout['over']): Callout[] {
    return this.callouts().filter(({ over }) => over === fighter);
  }

  private play(events: readonly CombatEvent[]): void {
    const translate = (key: string, values: Record<string, unknown>) => this.transloco.translate(key, values);
    this.callouts.set(events.flatMap((event) => calloutsFor(event, this.language(), translate)));
    playMoves(this.element, events);
  }
}
