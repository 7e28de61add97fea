import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** A person's initials in a circle. */
@Component({
  selector: 'tf-avatar',
  template: '{{ initials() }}',
  styles: `
    :host {
      display: inline-grid;
      flex: none;
      place-items: center;
      width: 40px;
      height: 40px;
      border-radius: 50%;
      background: var(--mat-sys-primary-container);
      color: var(--mat-sys-on-primary-container);
      font-size: 15px;
      font-weight: 800;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Avatar {
  readonly name = input.required<string>();

  protected readonly initials = computed(() => {
    const [first = '', ...others] = this.name().match(/(?<!\S)\S/gu) ?? [];
    return (first + (others.at(-1) ?? '')).toLocaleUpperCase('tr');
  });
}
