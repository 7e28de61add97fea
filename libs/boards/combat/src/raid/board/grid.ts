import type { Size } from '@teneffus/ui';

export interface Grid {
  columns: number;
  /** Of one cell, in the unit of the box. */
  width: number;
}

/** The widest cells, `ratio` times as wide as high and at most `widest`, of which `count` fit in the box. */
export function gridFor(count: number, box: Size, ratio: number, widest: number): Grid {
  let best = { columns: 1, width: 0 };
  for (let columns = 1; columns <= Math.max(1, count); columns++) {
    const rows = Math.max(1, Math.ceil(count / columns));
    const width = Math.min(box.width / columns, (box.height / rows) * ratio, widest);
    if (width > best.width) best = { columns, width };
  }
  return best;
}
