/** A player or a team in a ranking, which lists the best first. */
export interface Place {
  /** A player's seat, or a team's number. */
  key: number;
  name: string;
  score: number;
  /** From 1. Equal scores share one. */
  rank: number;
  /** With a team, its emblem stands in for the player's face. */
  team?: number | null;
  /** What the last round added to the score. */
  gain?: number;
}
