import { inject, Injectable } from '@angular/core';
import { TranslocoService } from '@jsverse/transloco';
import type { AssignmentDetail, ListedPupil, Mark, MarkSheet, PupilWork } from '@teneffus/contracts';
import { LanguageChoice } from '@teneffus/ui/i18n';

export interface MarkCell {
  /** A mark is a number, and the reason for having none is text. */
  value: number | string;
  /** Only for the screen: in a file, it would turn the number into text. */
  note?: string;
}

/** What the screen and both kinds of file show, so that they cannot differ. */
export interface Marks {
  fileName: string;
  legend: string;
  columns: { title: string; dueOn?: string; assignmentId?: string; isMain?: boolean }[];
  rows: { pupil: ListedPupil; cells: MarkCell[] }[];
}

@Injectable({ providedIn: 'root' })
export class MarkTables {
  private readonly transloco = inject(TranslocoService);
  private readonly language = inject(LanguageChoice).current;

  ofAssignment(className: string, { title, goal, work }: AssignmentDetail): Marks {
    const counts = goal.kind === 'stars' ? (['done'] as const) : (['right', 'answered'] as const);
    const cellsOf = (hers: PupilWork) => {
      const hasBegun = hers.state !== 'not-started';
      const state = this.stateOf(hers.finishedAt !== null, hers.isLate);
      const values = hasBegun ? [hers.mark, this.text(state), ...counts.map((name) => hers[name])] : [];
      const blanks = [this.text('not-started'), this.text('not-started'), ...counts.map(() => '')];
      return (hasBegun ? values : blanks).map((value) => ({ value }));
    };
    return {
      fileName: `${className} ${title}`,
      legend: this.text(`legends.${goal.kind}`),
      columns: ['mark', 'state', ...counts].map((name) => ({
        title: this.text(`columns.${name}`),
        isMain: name === 'mark',
      })),
      rows: work.map((hers) => ({ pupil: hers.pupil, cells: cellsOf(hers) })),
    };
  }

  ofClass(className: string, { assignments, rows }: MarkSheet): Marks {
    return {
      fileName: `${className} ${this.text('title')}`,
      legend: this.text('legends.class'),
      columns: [
        ...['average', 'unbegun', 'unfinished'].map((name) => ({
          title: this.text(`columns.${name}`),
          isMain: name === 'average',
        })),
        ...assignments.map(({ id, title, dueOn }) => ({ title, dueOn, assignmentId: id })),
      ],
      rows: rows.map(({ pupil, marks, average }) => ({
        pupil,
        cells: [
          { value: average ?? this.text('noMark') },
          { value: marks.filter((mark) => mark === 'not-started').length },
          { value: marks.filter((mark) => typeof mark === 'object' && !mark.isFinished).length },
          ...marks.map((mark) => this.cellOf(mark)),
        ],
      })),
    };
  }

  private cellOf(mark: Mark): MarkCell {
    if (typeof mark === 'string') return { value: this.text(mark) };
    const state = this.stateOf(mark.isFinished, mark.isLate);
    return { value: mark.mark, note: state === 'finished' ? undefined : this.text(state) };
  }

  private stateOf(isFinished: boolean, isLate: boolean) {
    if (isFinished) return isLate ? 'late' : 'finished';
    return isLate ? 'unfinished' : 'underWay';
  }

  private text(key: string): string {
    return this.transloco.translate(`assignments.marks.${key}`, {}, this.language());
  }
}
