import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { LanguageChoice } from '@teneffus/ui/i18n';

/** Names the other language in that language, so that somebody who can't read this one finds it. */
@Component({
  selector: 'tf-language-switch',
  imports: [MatButton, MatIcon],
  template: `
    <button matButton type="button" [lang]="other().code" (click)="choice.choose(other().code)">
      <mat-icon>language</mat-icon>{{ other().name }}
    </button>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LanguageSwitch {
  protected readonly choice = inject(LanguageChoice);
  protected readonly other = computed(() =>
    this.choice.current() === 'tr'
      ? ({ code: 'en', name: 'English' } as const)
      : ({ code: 'tr', name: 'Türkçe' } as const),
  );
}
