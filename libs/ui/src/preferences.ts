type Preference = 'language' | 'muted' | 'hides-marks';

export function readPreference(name: Preference): string | null {
  try {
    return localStorage.getItem(`teneffus.${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: Preference, value: string): void {
  try {
    localStorage.setItem(`teneffus.${name}`, value);
  } catch {
    // Storage is blocked or full, so the choice lasts until the page closes.
  }
}
