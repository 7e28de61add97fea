import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { Card, Pupil } from '@teneffus/contracts';
import { QrCode } from '@teneffus/ui/qr';
import { JoinAddress } from './join-address';

const LONG_NAME = 32;

/** A card as it is printed. */
@Component({
  selector: 'tf-pupil-card',
  imports: [QrCode, TranslocoPipe],
  template: `
    <h3 [class.long]="isLong()">{{ name() }}</h3>
    <div>
      <p>
        <b>{{ className() }}</b>
        @if (pupil().number; as number) {
          · {{ 'lessons.cards.number' | transloco: { number } }}
        }
      </p>
      <p class="code" data-testid="card-code">{{ card().code.slice(0, 4) }} {{ card().code.slice(4) }}</p>
      <p class="address">{{ address.toType() }}</p>
    </div>
    <tf-qr-code [text]="address.link('card', card().key)" [label]="'lessons.qr' | transloco" />
    <footer><img src="logo.svg" alt="" /><b>Teneffüs</b> {{ 'lessons.cards.keep' | transloco }}</footer>
  `,
  styleUrl: './pupil-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PupilCard {
  readonly pupil = input.required<Pupil>();
  readonly card = input.required<Card>();
  readonly className = input.required<string>();

  protected readonly address = inject(JoinAddress);
  protected readonly name = computed(() => `${this.pupil().firstName} ${this.pupil().lastName}`.trim());
  protected readonly isLong = computed(() => this.name().length > LONG_NAME);
}
