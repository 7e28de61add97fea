/**
 * Marks a button as soon as a finger is on it. `:active` waits to see whether the finger will scroll, so after a
 * quick tap nothing would move until a slow board had drawn the whole result.
 */
export function markPresses(document: Document): void {
  let pressed: Element | null = null;
  const release = () => pressed?.removeAttribute('data-pressed');

  document.addEventListener('pointerdown', ({ target }) => {
    release();
    pressed = target instanceof Element ? target.closest('button, a') : null;
    pressed?.setAttribute('data-pressed', '');
  });
  for (const ending of ['pointerup', 'pointercancel', 'contextmenu']) document.addEventListener(ending, release);
}
