import { Directive, DOCUMENT, inject } from '@angular/core';
import { Sound } from '@teneffus/ui';
import { Hosting } from './hosting';

/** The host's keys. A presenter's clicker sends the right arrow or Page Down. */
@Directive({ host: { '(document:keydown)': 'press($event)' } })
export class Shortcuts {
  private readonly hosting = inject(Hosting);
  private readonly sound = inject(Sound);
  private readonly document = inject(DOCUMENT);

  private readonly actions: Partial<Record<string, () => void>> = {
    arrowright: () => this.forward(),
    pagedown: () => this.forward(),
    s: () => this.hosting.goOn('skip'),
    '+': () => this.hosting.addTime(),
    p: () => this.hosting.togglePause(),
    o: () => this.hosting.openSheet('players'),
    q: () => this.hosting.openSheet('invitation'),
    m: () => this.sound.toggleMute(),
    f: () => this.toggleFullScreen(),
  };

  protected press(event: KeyboardEvent): void {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (this.hosting.sheet() || (event.target instanceof Element && event.target.closest('input, textarea'))) return;
    const action = this.actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private forward(): void {
    if (this.hosting.stage() === 'lobby') this.hosting.start();
    else this.hosting.goOn('next');
  }

  private toggleFullScreen(): void {
    const { document } = this;
    if (!document.fullscreenEnabled) return;
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  }
}
