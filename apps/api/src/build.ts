/** What the program knows about its own files. A class, so that Nest can inject it. */
export abstract class Build {
  abstract readonly version: string;
  /** Holds the built `player` and `console`. */
  abstract readonly appsDir: string;
}
