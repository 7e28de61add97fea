import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { TranslocoPipe } from '@jsverse/transloco';
import type { HardQuestion } from '@teneffus/contracts';
import { RichText } from '@teneffus/ui/questions';
import { OpenClass } from '../../classes/open-class';
import { QuestionAnswer } from '../parts/question-answer';
import { ReportWords } from '../words/report-words';
import { OpenPupil } from './open-pupil';
import { ProgressChart } from './progress-chart';
import { PupilFrame } from './pupil-frame';

/** What keeps the note to one page. */
const MOST = { skills: 4, questions: 5, questionLength: 140, remarkLength: 400 };

/** A parent can ask it aloud, with no picture and no choices to show. */
function suitsHome({ source }: HardQuestion): boolean {
  if (!source) return true;
  const { type, prompt, answers, picture } = source.content;
  return type !== 'choice' && !picture && [prompt, ...answers].join().length <= MOST.questionLength;
}

/** A page for her parents. It has no marks, no classmate and none of her settings. */
@Component({
  selector: 'tf-note-page',
  imports: [MatButton, MatIcon, MatInputModule, ProgressChart, PupilFrame, QuestionAnswer, RichText, TranslocoPipe],
  providers: [OpenPupil],
  templateUrl: './note-page.html',
  styleUrl: './note-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NotePage {
  protected readonly open = inject(OpenClass);
  protected readonly her = inject(OpenPupil);
  protected readonly words = inject(ReportWords);
  protected readonly most = MOST;

  /** Emptied for the next pupil, so that it never goes home with the wrong child. */
  protected readonly remark = linkedSignal({ source: computed(() => this.her.pupil()?.id), computation: () => '' });
  protected readonly practice = computed(
    () => this.her.report()?.questions.filter(suitsHome).slice(0, MOST.questions) ?? [],
  );

  protected readonly groups = computed(() => {
    const report = this.her.report();
    if (!report) return [];
    return (['secure', 'learning', 'struggling'] as const).flatMap((standing) => {
      const results = report.pupil.skills.filter((result) => result.standing === standing).slice(0, MOST.skills);
      return results.length > 0 ? { standing, names: results.map(({ skill }) => this.words.skill(report, skill)) } : [];
    });
  });

  protected print(): void {
    window.print();
  }
}
