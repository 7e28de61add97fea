import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The battle's sign on the home page. It is made of emoji, which keeps the game's own art out of the first load. */
@Component({
  selector: 'tf-battle-art',
  template: '<div><span>🔔</span><b>{{ card() }}</b><span>🐲</span></div><strong>{{ title() }}</strong>',
  styles: `
    :host {
      display: grid;
      justify-items: center;
      gap: 0.15em;
      line-height: 1;
    }
    div {
      display: flex;
      align-items: center;
      gap: 0.15em;
      font-size: 1.7em;
    }
    b {
      padding: 0.25em 0.35em;
      border-radius: 0.35em;
      background: var(--tf-paper);
      color: var(--tf-night);
      font-size: 0.5em;
      font-weight: 900;
      transform: rotate(-8deg);
    }
    strong {
      color: var(--tf-gold);
      font-size: 0.95em;
      font-weight: 900;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BattleArt {
  readonly title = input.required<string>();
  readonly card = input('7×8');
}
