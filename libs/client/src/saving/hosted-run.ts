import type { GameTypes, Run } from '@teneffus/engine';

/** A run that this browser plays, with what the board shows around it. */
export interface HostedRun<T extends GameTypes = GameTypes> {
  id: string;
  /** `guest`: lives only here. `prepared`: saved on the server too. `archived`: over, and opened only to look at. */
  kind: 'guest' | 'prepared' | 'archived';
  /** Lets a prepared run append to its log on the server. */
  token: string | null;
  title: string;
  className: string;
  /** Of its teams. A pupil's name is never stored in the browser. */
  seatNames: string[];
  /** Whether it has a class list, whose names the token fetches. */
  hasPupils?: true;
  /** The run time when it was last read. Ticks are not in the log, so this is what resumes the clocks. */
  clockMs: number;
  run: Run<T>;
}

const FORMAT = 1;

export function toStored(hosted: HostedRun): unknown {
  return { format: FORMAT, ...hosted };
}

/** Null for anything that this version did not write. Whether the log is legal is for the game to say. */
export function fromStored(stored: unknown): HostedRun | null {
  if (typeof stored !== 'object' || stored === null) return null;
  const { format, ...hosted } = stored as Partial<HostedRun> & { format?: unknown };
  const isWhole =
    format === FORMAT &&
    typeof hosted.id === 'string' &&
    Number.isSafeInteger(hosted.clockMs) &&
    Array.isArray(hosted.seatNames) &&
    Array.isArray(hosted.run?.inputs);
  return isWhole ? (hosted as HostedRun) : null;
}
