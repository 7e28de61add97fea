import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { RouterLink } from '@angular/router';
import { TranslocoPipe } from '@jsverse/transloco';
import type { ClassReport, PupilResults } from '@teneffus/contracts';
import { OpenClass } from '../../classes/open-class';
import { SkillLevel } from '../parts/skill-level';
import { StandingLegend } from '../parts/standing-legend';
import { ReportWords } from '../words/report-words';

const lowestLevel = ({ skills }: PupilResults) => Math.min(1, ...skills.map(({ mastery }) => mastery ?? 1));

/** Pupils against skills. */
@Component({
  selector: 'tf-skill-grid',
  imports: [MatCheckbox, RouterLink, SkillLevel, StandingLegend, TranslocoPipe],
  templateUrl: './skill-grid.html',
  styleUrl: './skill-grid.scss',
  host: { class: 'tf-card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SkillGrid {
  readonly report = input.required<ClassReport>();

  private readonly open = inject(OpenClass);
  protected readonly words = inject(ReportWords);
  protected readonly putsWeakestFirst = signal(false);

  protected readonly rows = computed(() => {
    const { pupils, skills } = this.report();
    const started = pupils.filter(({ answered }) => answered > 0);
    if (this.putsWeakestFirst()) started.sort((a, b) => lowestLevel(a) - lowestLevel(b));
    return started.map((results) => ({
      results,
      pupil: this.open.detail().pupils.find(({ id }) => id === results.id),
      cells: skills.map(({ id }) => results.skills.find(({ skill }) => skill === id)),
    }));
  });
}
