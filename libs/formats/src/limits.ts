export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_UNZIPPED_BYTES = 100 * 1024 * 1024;
/** Rows of data. Empty rows, titles and the header don't count. */
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 256;
/** As in Excel. */
export const MAX_CELL_LENGTH = 32_767;

/** A reader can't tell data from titles, headers and notes, so it leaves room for them. */
export const MAX_ROWS_READ = MAX_ROWS + 200;

export const inMegabytes = (bytes: number): number => bytes / 1024 / 1024;
