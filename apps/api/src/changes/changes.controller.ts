import { Controller, Get, Query } from '@nestjs/common';
import { changeSchema, pageQuerySchema, pageSchema } from '@teneffus/contracts';
import type { Change, Page, PageQuery } from '@teneffus/contracts';
import { DataSource, In } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { pageWindow } from '../database/queries';
import { Route } from '../http/route';
import { ChangeRow } from './change.entity';

@Controller('api/v1/changes')
export class ChangesController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @Route('List who changed accounts and published content, newest first', {
    access: 'admin',
    gives: pageSchema(changeSchema),
  })
  async list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<Change>> {
    const { manager } = this.dataSource;
    const [rows, total] = await manager.findAndCount(ChangeRow, {
      order: { at: 'DESC', id: 'ASC' },
      ...pageWindow(query),
    });
    const users = await manager.findBy(UserRow, { id: In(rows.flatMap(({ actorId }) => actorId ?? [])) });
    const actors = new Map(users.map(({ id, displayName, username }) => [id, { displayName, username }]));
    const items = rows.map(({ id, at, actorId, kind, subject }) => ({
      ...{ id, kind, subject },
      at: at.toISOString(),
      actor: actors.get(actorId ?? '') ?? null,
    }));
    return { items, total };
  }
}
