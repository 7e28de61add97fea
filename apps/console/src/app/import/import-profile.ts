import type { ImportTarget, KindName, Preview } from '@teneffus/formats';
import type { Language } from '@teneffus/questions';

/** How one kind of table is offered. Its texts live under `import.kinds.<kind>`. */
export interface ImportProfile<Name extends KindName = KindName> {
  kind: Name;
  target?: ImportTarget;
  /** A row with an error must be mended or taken out, and is never just left behind. */
  refusesErrors?: boolean;
  /** Its fields are also found in titles, or within a cell, so one with no column is nothing to attend to. */
  needsNoColumns?: boolean;
  /** The order in which the fields are shown, when it is not the kind's own. */
  fieldOrder?: string[];
  /** A CSS grid track for each column of the preview. */
  fieldWidths: string;
  /** An .xlsx file. */
  template(language: Language): Uint8Array;
}

export function inShownOrder(fields: Preview['fields'], { fieldOrder = [] }: ImportProfile): Preview['fields'] {
  return [...fields].sort((a, b) => fieldOrder.indexOf(a.name) - fieldOrder.indexOf(b.name));
}
