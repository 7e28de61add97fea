import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { TranslocoPipe } from '@jsverse/transloco';
import type { GameSummary } from '@teneffus/contracts';

export function isOpen({ status }: GameSummary): boolean {
  return status === 'ready' || status === 'playing';
}

/** In two groups, as people read it out. */
export function spacedCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

@Component({
  selector: 'tf-status-tag',
  imports: [TranslocoPipe],
  template: `{{ 'games.status.' + status() | transloco }}`,
  host: { class: 'tf-tag', '[class]': 'tones[status()]' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StatusTag {
  readonly status = input.required<GameSummary['status']>();
  protected readonly tones = {
    ready: 'tf-tone-info',
    playing: 'tf-tone-warning',
    finished: 'tf-tone-success',
    closed: '',
  };
}
