export type RefusalReason = 'unsuited' | 'picture' | 'tooLarge' | 'notBuilt' | 'outdated' | 'offline';

/** Why no file was made. Its text is `oneFile.refused.<reason>`, filled with `values`. */
export class Refusal extends Error {
  constructor(
    readonly reason: RefusalReason,
    readonly values: Record<string, string> = {},
  ) {
    super(reason);
  }
}
