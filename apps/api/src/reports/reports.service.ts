import { Injectable } from '@nestjs/common';
import type { ClassReport, PupilReport, ReportQuery } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { isFor } from '../assignments/her-assignment';
import { findHerClass } from '../classes/class-rows';
import { findHerPupil, pupilsOf } from '../classes/pupil-rows';
import { notFound } from '../http/api-error';
import { sumOf } from './evidence';
import { hardQuestions } from './hard-questions';
import { headlineOf } from './headline';
import { progressOverTime } from './progress-over-time';
import { questionTallies, timesTable } from './question-tallies';
import { chosenAssignment, scopeOf, type Scope } from './scope';
import { skillResults } from './skill-results';

/** Always worked out from the answers, so that a report follows a corrected key. */
@Injectable()
export class ReportsService {
  constructor(private readonly dataSource: DataSource) {}

  async ofClass(userId: string, classId: string, query: ReportQuery): Promise<ClassReport> {
    const { manager } = this.dataSource;
    await findHerClass(manager, userId, classId);
    const assignment = await chosenAssignment(manager, classId, query);
    const everybody = (await pupilsOf(manager, classId)).map(({ id }) => id);
    const pupilIds = everybody.filter((id) => !assignment || isFor(assignment, id));
    return this.ofGroup(await scopeOf(manager, classId, pupilIds, query));
  }

  /** A pupil is a group of one. */
  async ofPupil(userId: string, pupilId: string, query: ReportQuery): Promise<PupilReport> {
    const { manager } = this.dataSource;
    const { classId } = await findHerPupil(manager, userId, pupilId);
    await chosenAssignment(manager, classId, query);
    const scope = await scopeOf(manager, classId, [pupilId], query);
    const { pupils, ...report } = await this.ofGroup(scope);
    const [pupil] = pupils;
    if (!pupil) throw notFound('pupil');
    return { ...report, pupil, ...(await progressOverTime(manager, scope)) };
  }

  private async ofGroup(scope: Scope): Promise<ClassReport> {
    const { manager } = this.dataSource;
    const { skills, pupils } = await skillResults(manager, scope);
    const tallies = await questionTallies(manager, scope);
    const questions = await hardQuestions(manager, scope, tallies);
    const { from, today } = scope;
    const [headline, table] = [headlineOf(pupils, questions), timesTable(tallies, pupils.length)];
    return { from, today, ...sumOf(pupils), headline, skills, pupils, questions, table };
  }
}
