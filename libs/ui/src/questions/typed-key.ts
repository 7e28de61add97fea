/** The key, unless the browser, a form field or a focused button has a use for it. */
export function typedKey(event: KeyboardEvent): string | null {
  const { key, target } = event;
  // Windows reports AltGr, with which @ and € are typed, as Control and Alt.
  if (event.metaKey || event.ctrlKey !== event.altKey || event.defaultPrevented) return null;
  if (!(target instanceof HTMLElement)) return key;
  if (target.closest('input, textarea, select, [contenteditable], [role=combobox], [role=menu]')) return null;
  return target.closest('button, a, summary') && (key === 'Enter' || key === ' ') ? null : key;
}

/** Once she types, Enter and the space bar are for her answer, and no longer for the button that she last pressed. */
export function takeKey(event: KeyboardEvent): void {
  // Otherwise a space would scroll, and Firefox would start a search at / and '.
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.closest<HTMLElement>('button, a')?.blur();
}
