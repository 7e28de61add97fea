import { Injectable, type OnModuleInit } from '@nestjs/common';
import { setDraftSchema } from '@teneffus/contracts';
import { STARTER_SETS, starterQuestions } from '@teneffus/games/word/starter';
import { LESSON_SETS } from '@teneffus/questions/starter';
import { DataSource } from 'typeorm';
import { lockUntilCommit } from '../database/locks';
import { holdsDraft, insertSet, updateSet } from './set-rows';
import { SetRow } from './set.entities';

const WORD_LISTS = STARTER_SETS.map((list) => ({
  ...list,
  subject: list.language === 'en' ? 'english' : 'general',
  questions: starterQuestions(list),
}));

/** Keeps the stored starter sets equal to this release's. Nobody can edit them, so nothing is overwritten. */
@Injectable()
export class StarterSets implements OnModuleInit {
  constructor(private readonly dataSource: DataSource) {}

  onModuleInit(): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'starter-content');
      for (const starter of [...WORD_LISTS, ...LESSON_SETS]) {
        const draft = setDraftSchema.parse(starter);
        const stored = await manager.findOneBy(SetRow, { starterKey: starter.key });
        if (!stored) await insertSet(manager, draft, { ownerId: null, starterKey: starter.key, shared: true });
        else if (!holdsDraft(stored, draft)) await updateSet(manager, stored, draft);
      }
    });
  }
}
