export const MAX_UNDO_STEPS = 100;

export interface History<Step> {
  past: Step[];
  present: Step;
  future: Step[];
  /** Names the field being typed in, so that its keystrokes undo as one. */
  typingIn: string | null;
}

export function startHistory<Step>(present: Step): History<Step> {
  return { past: [], present, future: [], typingIn: null };
}

export function record<Step>(history: History<Step>, next: Step, typingIn: string | null = null): History<Step> {
  const continues = typingIn !== null && typingIn === history.typingIn;
  const past = continues ? history.past : [...history.past, history.present].slice(-MAX_UNDO_STEPS);
  return { past, present: next, future: [], typingIn };
}

export function undo<Step>(history: History<Step>): History<Step> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  if (previous === undefined) return history;
  return { past: past.slice(0, -1), present: previous, future: [present, ...future], typingIn: null };
}

export function redo<Step>(history: History<Step>): History<Step> {
  const [next, ...future] = history.future;
  if (next === undefined) return history;
  return { past: [...history.past, history.present], present: next, future, typingIn: null };
}
