import { Injectable } from '@nestjs/common';
import type { Role, School, SchoolTimeZone, UpdateSchool } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { ApiError } from '../http/api-error';
import { networkUrls } from '../settings/addresses';
import { Settings } from '../settings/settings';
import { isTimeZone, schoolTimeZone } from './calendar';
import { SchoolRow, THE_SCHOOL } from './school.entity';

@Injectable()
export class SchoolService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly settings: Settings,
  ) {}

  async publicUrl(): Promise<string | null> {
    const origin =
      this.settings.publicOrigin ?? (await this.dataSource.manager.findOneByOrFail(SchoolRow, THE_SCHOOL)).publicOrigin;
    return origin && origin + this.settings.basePath;
  }

  async describeTo(role: Role): Promise<School> {
    return {
      publicUrl: await this.publicUrl(),
      publicUrlFixed: this.settings.publicOrigin !== undefined,
      suggestedUrls: role === 'admin' ? networkUrls(this.settings) : [],
    };
  }

  /** Only the origin is kept, so the address of any page, pasted from the browser, will do. */
  async update({ publicUrl }: UpdateSchool): Promise<School> {
    await this.dataSource.manager.update(SchoolRow, THE_SCHOOL, { publicOrigin: new URL(publicUrl).origin });
    return this.describeTo('admin');
  }

  async timeZone(): Promise<SchoolTimeZone> {
    return { timeZone: await schoolTimeZone(this.dataSource.manager) };
  }

  async setTimeZone({ timeZone }: SchoolTimeZone): Promise<SchoolTimeZone> {
    const { manager } = this.dataSource;
    if (!(await isTimeZone(manager, timeZone))) {
      throw new ApiError('invalid-request', 'timeZone: The server knows no such zone. Give one like Europe/Istanbul');
    }
    await manager.update(SchoolRow, THE_SCHOOL, { timeZone });
    return { timeZone };
  }
}
