import { constants } from 'node:os';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A signal that nobody listens for ends the process without running any `finally`. Gives the way to call it off. */
export function beforeAbruptStop(cleanUp: () => void): () => void {
  const stop = (signal: (typeof STOP_SIGNALS)[number]) => {
    // A server listens too, and winds its work down in order.
    if (process.listenerCount(signal) > 1) return;
    try {
      cleanUp();
    } finally {
      process.exit(128 + constants.signals[signal]);
    }
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return () => STOP_SIGNALS.forEach((signal) => process.off(signal, stop));
}
