import { Injectable } from '@nestjs/common';
import { askableCount } from '@teneffus/contracts';
import { countWordLengths, suitsWordGame } from '@teneffus/games/word';
import { isComplete } from '@teneffus/questions';
import type { EntityManager } from 'typeorm';
import { LevelPacks } from '../candy/level-packs';
import { ApiError } from '../http/api-error';
import { SetRow } from '../sets/set.entities';
import type { AssignmentRow } from './assignment.entity';

/** Keeps a teacher from setting work that no pupil could finish. */
@Injectable()
export class WorkLimits {
  constructor(private readonly packs: LevelPacks) {}

  /** Returns the chosen questions without those that are gone from the set, or that the game cannot ask. */
  async check(manager: EntityManager, { game, setId, questionIds, goal }: AssignmentRow): Promise<string[] | null> {
    if (game === 'candy') {
      const { levels } = await this.packs.contentOf(await this.packs.publishedVersion(manager), manager);
      const most = levels.reduce((sum, { stars }) => sum + stars.length, 0);
      if (goal.count > most) throw new ApiError('goal-too-high', `All the levels together give ${most} stars`);
    }
    if (!setId) return null;

    const chosen = questionIds && new Set(questionIds);
    const { questions, language } = await manager.findOneByOrFail(SetRow, { id: setId });
    const playable = questions.filter(
      (question) =>
        (chosen?.has(question.id) ?? true) && isComplete(question) && (game !== 'word' || suitsWordGame(question)),
    );
    const most = askableCount(game, {
      questionCount: playable.length,
      wordLengths: countWordLengths(playable, language),
    });
    if (most === 0) throw new ApiError('not-enough-questions', 'The game can ask none of the questions');
    if (goal.kind === 'answers' && goal.count > most) {
      throw new ApiError('goal-too-high', `A test asks each question once, and there are ${most}`);
    }
    return chosen && playable.map(({ id }) => id);
  }
}
