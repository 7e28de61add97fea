import { inject, Pipe, type PipeTransform } from '@angular/core';
import { describeProblem, type Problem } from '@teneffus/formats';
import { LanguageChoice } from '@teneffus/ui/i18n';

/** Impure, because the text changes with the language while the problem stays the same. */
@Pipe({ name: 'problemText', pure: false })
export class ProblemTextPipe implements PipeTransform {
  private readonly language = inject(LanguageChoice).current;

  transform(problem: Problem): string {
    return describeProblem(problem, this.language());
  }
}
