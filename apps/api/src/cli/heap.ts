import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with much memory, V8 lets the heap grow to four times what is in use before it collects. A school's
 * computer has other work to do, so the server collects at 2.2 times, however it was started. Any sooner, and a crowd's
 * acknowledgements wait for the collector too often.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=120');
}
