import type { ImportTarget, KindName } from '@teneffus/formats';
import type { Language } from '@teneffus/questions';

/** How one kind of table is offered. Its texts live under `import.kinds.<kind>`. */
export interface ImportProfile<Name extends KindName = KindName> {
  kind: Name;
  target?: ImportTarget;
  /** A row with an error must be mended or taken out, and is never just left behind. */
  refusesErrors?: boolean;
  /** A CSS grid track for each field. */
  fieldWidths: string;
  /** An .xlsx file. */
  template(language: Language): Uint8Array;
}
