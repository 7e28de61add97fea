import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { ScreenButtons } from '@teneffus/ui';
import { LanguageChoice } from '@teneffus/ui/i18n';

const SWITCH_TO = { tr: { language: 'en', name: 'English' }, en: { language: 'tr', name: 'Türkçe' } } as const;

@Component({
  selector: 'tf-top-bar',
  imports: [RouterLink, ScreenButtons],
  template: `
    <a class="brand" routerLink="/"><img src="logo.svg" alt="" />Teneffüs</a>
    <ng-content />
    <button
      type="button"
      class="tf-round"
      [lang]="other().language"
      [attr.aria-label]="other().name"
      (click)="switchLanguage()"
    >
      {{ other().language.toUpperCase() }}
    </button>
    <tf-screen-buttons />
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 0.6rem;
    }
    .brand {
      display: var(--tf-brand, flex);
      align-items: center;
      gap: 0.4em;
      min-height: var(--tf-target);
      margin-right: auto;
      color: inherit;
      font-size: 2.1rem;
      font-weight: 900;
      text-decoration: none;
    }
    img {
      width: 1.6em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TopBar {
  private readonly language = inject(LanguageChoice);

  protected readonly other = computed(() => SWITCH_TO[this.language.current()]);

  protected switchLanguage(): void {
    void this.language.choose(this.other().language);
  }
}
