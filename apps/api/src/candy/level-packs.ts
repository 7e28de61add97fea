import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { CandyInfo, LevelsWorkspace, Workspace } from '@teneffus/contracts';
import { match3Game, rulesKey, type Level, type LevelPack, type Mode } from '@teneffus/games/match3';
import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { DataSource } from 'typeorm';
import { notFound } from '../http/api-error';
import { Publisher } from '../publishing/publisher';

@Injectable()
export class LevelPacks extends Publisher<LevelPack> {
  constructor(private readonly source: DataSource) {
    super(source, { kind: 'levels', starter: STARTER_PACK, sizeOf: ({ levels }) => levels.length });
  }

  async withHighestId(workspace: Workspace<LevelPack>): Promise<LevelsWorkspace> {
    const [row] = await this.source.query<{ id: number }[]>(
      `SELECT max((level->>'id')::integer) AS id
       FROM content_versions, jsonb_array_elements(content->'levels') AS level WHERE kind = 'levels'`,
    );
    return { ...workspace, highestId: row?.id ?? 0 };
  }

  async published(asked?: number): Promise<CandyInfo> {
    const version = asked ?? (await this.publishedVersion());
    return { version, ...(await this.contentOf(version)) };
  }

  async level(id: number, version?: number): Promise<Level> {
    const { levels } = await this.published(version);
    const level = levels.find((each) => each.id === id);
    if (!level) throw notFound('level');
    return level;
  }
}

/** Named by the rules and not the version, so a board outlives a new name, and returns with a rollback. */
export function boardOf(level: Level, mode: Mode): string {
  const rules = createHash('sha256').update(rulesKey(level)).digest('hex');
  return `candy:${match3Game.rulesVersion}:${level.id}:${rules.slice(0, 16)}:${mode}`;
}
