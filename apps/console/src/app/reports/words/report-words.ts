import { inject, Injectable } from '@angular/core';
import { TranslocoService } from '@jsverse/transloco';
import type { HardQuestion, Report } from '@teneffus/contracts';
import { factOf, SKILL_IDS, withTurkishSuffix } from '@teneffus/questions/arithmetic';
import { LanguageChoice } from '@teneffus/ui/i18n';
import { SKILL_TEXTS } from '@teneffus/ui/skills';
import { formatDate } from '../../shared/local-format';
import { factAnswerText, factText } from './fact-text';

const SPELT_UP_TO = 10;

/** Puts a report's data into words. Each method reads the language, so a template or a `computed` follows a switch. */
@Injectable({ providedIn: 'root' })
export class ReportWords {
  private readonly transloco = inject(TranslocoService);
  readonly language = inject(LanguageChoice).current;

  text(key: string, values: Record<string, unknown> = {}): string {
    return this.transloco.translate(`reports.${key}`, values, this.language());
  }

  skill({ skills }: Report, id: string): string {
    const arithmetic = SKILL_IDS.find((known) => known === id);
    const name = skills.find((skill) => skill.id === id)?.name;
    return name ?? (arithmetic ? SKILL_TEXTS[this.language()].skill[arithmetic] : id);
  }

  day(day: string, style: 'shortDay' | 'fullDay'): string {
    return formatDate(day, style, this.language());
  }

  fact(id: string): string {
    return factText(id, this.language());
  }

  prompt({ questionId, source }: HardQuestion): string {
    if (source) return source.content.prompt;
    const sum = this.fact(questionId);
    return factOf(questionId).kind === 'simplify' ? this.text('questions.simplify', { sum }) : sum;
  }

  /** Without `given`, the right answer. */
  factAnswer(id: string, given = factOf(id).answer): string {
    return factAnswerText(given, this.language());
  }

  /** Rich text. `firstName` is for a report on one pupil. */
  headline(report: Report, firstName?: string): string {
    const { headline } = report;
    if (!('pupilIds' in headline)) return this.text(`headline.${headline.kind}`);

    const count = headline.pupilIds.length;
    const number = count > SPELT_UP_TO ? count : this.text(`numbers.${count}`);
    const who = firstName ?? this.text(count === 1 ? 'headline.pupil' : 'headline.pupils', { number });
    const say = (what: string, values = {}) =>
      this.text(`headline.${count === 1 ? 'one' : 'many'}.${what}`, { who, ...values });

    if (headline.kind === 'skill') return say('skill', { skill: this.skill(report, headline.skill) });
    if (report.questions[0]?.source) return say('question');
    const sum = this.fact(headline.questionId);
    if (headline.kind === 'question') return say('sum', { sum });
    return say('confusion', { sum, other: this.asObject(this.fact(headline.confusedWith)) });
  }

  /** `6×9’u`, `7×6’yı`: the Turkish suffix follows the number that is spoken last. */
  private asObject(sum: string): string {
    return this.language() === 'tr' ? sum.replace(/\d+$/, (last) => withTurkishSuffix(last, 'accusative')) : sum;
  }
}
