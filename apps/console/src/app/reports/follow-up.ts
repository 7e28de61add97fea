import { inject, Injectable } from '@angular/core';
import { Router } from '@angular/router';
import type { Report } from '@teneffus/contracts';
import { Assigner } from '../assignments/assigner';
import { OpenClass } from '../classes/open-class';
import { Submission } from '../core/remote';
import { SetsApi } from '../sets/sets-api';
import { Notifier } from '../shared/notifier';
import { setFrom, workFrom } from './missed-work';
import { ReportWords } from './words/report-words';

/** Turns what a report found into work. */
@Injectable()
export class FollowUp {
  private readonly open = inject(OpenClass);
  private readonly assigner = inject(Assigner);
  private readonly sets = inject(SetsApi);
  private readonly notifier = inject(Notifier);
  private readonly router = inject(Router);
  private readonly words = inject(ReportWords);

  readonly making = new Submission((failure) => this.notifier.failure(failure));

  canAssign(report: Report): boolean {
    return !this.open.detail().isArchived && workFrom(report) !== null;
  }

  /** With no `pupilIds`, for the whole class. */
  assign(report: Report, pupilIds: string[]): void {
    void this.assigner.assign({
      ...workFrom(report),
      classId: this.open.id(),
      pupilIds: pupilIds.length > 0 ? pupilIds : null,
    });
  }

  /** The title never has a pupil's name, because a set outlives her record and can be shared. */
  makeSet(report: Report): void {
    const title = this.words.text('followUp.title', {
      name: this.open.detail().name,
      day: this.words.day(report.today, 'shortDay'),
    });
    this.making.send(
      this.sets.create(setFrom(report.questions, title, this.words.language())),
      ({ id, questionCount }) => {
        this.notifier.show('reports.followUp.made', { count: questionCount });
        void this.router.navigate(['/sets', id]);
      },
    );
  }
}
