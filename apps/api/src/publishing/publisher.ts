import { isDeepStrictEqual } from 'node:util';
import type { Page, PageQuery, Publish, RollBack, SaveDraft, Version, Workspace } from '@teneffus/contracts';
import { In, type DataSource, type EntityManager } from 'typeorm';
import { UserRow } from '../accounts/user.entity';
import { recordChange } from '../changes/record-change';
import { FOR_UPDATE, lockUntilCommit } from '../database/locks';
import { pageWindow } from '../database/queries';
import { ApiError, notFound } from '../http/api-error';
import { DraftRow, VersionRow } from './publishing.entities';

export interface ContentKind<Content> {
  kind: 'enemies' | 'levels';
  /** Version 1 of a new installation. An upgrade never touches what a school has. */
  starter: Content;
  sizeOf(content: Content): number;
  /** Why it cannot be published, if it cannot. */
  obstacleIn?(content: Content): string | undefined;
}

type Provenance = Pick<VersionRow, 'note' | 'publisherId' | 'restoredFrom'>;

/** The draft and the versions of one kind of content. */
export class Publisher<Content extends object> {
  private readonly key: { kind: string };

  constructor(
    private readonly dataSource: DataSource,
    private readonly rules: ContentKind<Content>,
  ) {
    this.key = { kind: rules.kind };
  }

  onModuleInit(): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await lockUntilCommit(manager, 'starter-content');
      if (await manager.existsBy(DraftRow, this.key)) return;
      await manager.insert(DraftRow, { ...this.key, revision: 0, content: null });
      await this.addVersion(manager, this.rules.starter, { note: '', publisherId: null, restoredFrom: null });
    });
  }

  async publishedVersion(manager = this.dataSource.manager): Promise<number> {
    return (await manager.maximum(VersionRow, 'version', this.key)) ?? 0;
  }

  async contentOf(version: number, manager = this.dataSource.manager): Promise<Content> {
    const row = await manager.findOne(VersionRow, {
      where: { ...this.key, version },
      select: { version: true, content: true },
    });
    if (!row) throw notFound('version');
    return row.content as Content;
  }

  async workspace(manager = this.dataSource.manager): Promise<Workspace<Content>> {
    const { revision, content } = await manager.findOneByOrFail(DraftRow, this.key);
    const version = await this.publishedVersion(manager);
    return { revision, draft: content as Content | null, version, published: await this.contentOf(version, manager) };
  }

  async versions(query: PageQuery): Promise<Page<Version>> {
    const { manager } = this.dataSource;
    const [rows, total] = await manager.findAndCount(VersionRow, {
      where: this.key,
      order: { version: 'DESC' },
      ...pageWindow(query),
    });
    const admins = await manager.findBy(UserRow, { id: In(rows.flatMap(({ publisherId }) => publisherId ?? [])) });
    const items = rows.map(({ version, note, size, restoredFrom, publisherId, publishedAt }) => ({
      ...{ version, note, size, restoredFrom },
      publishedBy: admins.find(({ id }) => id === publisherId)?.displayName ?? null,
      publishedAt: publishedAt.toISOString(),
    }));
    return { items, total };
  }

  saveDraft({ revision, draft }: SaveDraft<Content>): Promise<Workspace<Content>> {
    return this.change(revision, () => Promise.resolve(draft));
  }

  publish(publisherId: string, { revision, note }: Publish): Promise<Workspace<Content>> {
    return this.change(revision, async (manager, draft) => {
      if (!draft) throw new ApiError('not-publishable', 'There is no draft');
      const obstacle = this.rules.obstacleIn?.(draft);
      if (obstacle) throw new ApiError('not-publishable', obstacle);
      await this.addVersion(manager, draft, { note, publisherId, restoredFrom: null });
      return null;
    });
  }

  /** Publishes an old version again under a new number, so that the history stays whole. A draft is kept. */
  rollBack(publisherId: string, { revision, version }: RollBack): Promise<Workspace<Content>> {
    return this.change(revision, async (manager, draft) => {
      await this.addVersion(manager, await this.contentOf(version, manager), {
        note: '',
        publisherId,
        restoredFrom: version,
      });
      return draft;
    });
  }

  /** `work` returns the draft to keep. */
  private change(
    revision: number,
    work: (manager: EntityManager, draft: Content | null) => Promise<Content | null>,
  ): Promise<Workspace<Content>> {
    return this.dataSource.transaction(async (manager) => {
      const stored = await manager.findOneOrFail(DraftRow, { where: this.key, ...FOR_UPDATE });
      if (stored.revision !== revision)
        throw new ApiError('draft-changed', `The draft is at revision ${stored.revision}`);
      const kept = await work(manager, stored.content as Content | null);
      const version = await this.publishedVersion(manager);
      const published = await this.contentOf(version, manager);
      const draft = isDeepStrictEqual(kept, published) ? null : kept;
      await manager.update(DraftRow, this.key, { revision: revision + 1, content: draft });
      return { revision: revision + 1, draft, version, published };
    });
  }

  private async addVersion(manager: EntityManager, content: Content, provenance: Provenance): Promise<void> {
    const version = (await this.publishedVersion(manager)) + 1;
    const size = this.rules.sizeOf(content);
    await manager.insert(VersionRow, {
      ...this.key,
      ...provenance,
      version,
      size,
      content: content as object,
      publishedAt: new Date(),
    });
    const { publisherId } = provenance;
    if (publisherId) await recordChange(manager, publisherId, `${this.rules.kind}-published`, String(version));
  }
}
