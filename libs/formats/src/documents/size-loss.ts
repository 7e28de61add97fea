import type { Loss } from '../export/set-writer';
import { inMegabytes, MAX_FILE_BYTES } from '../limits';

const LIMIT = inMegabytes(MAX_FILE_BYTES);

/** A warning for a file of so many bytes, if it could not be imported again. */
export function sizeLoss(size: number): Loss[] {
  if (size <= MAX_FILE_BYTES) return [];
  const megabytes = Math.ceil(inMegabytes(size));
  const message = {
    en: `The file will be about ${megabytes} MB, and Teneffüs imports at most ${LIMIT} MB. To import it again, split the set first.`,
    tr: `Dosya yaklaşık ${megabytes} MB olacak, Teneffüs ise en çok ${LIMIT} MB içe aktarır. Yeniden içe aktaracaksanız önce seti bölün.`,
  };
  return [{ code: 'too-large-to-import', leavesOut: false, questionIds: [], message }];
}
