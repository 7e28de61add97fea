/** What the program knows about its own files. */
export interface Build {
  version: string;
  /** Holds the built `player` and `console`. */
  appsDir: string;
}
