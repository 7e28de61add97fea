import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import {
  expiryQuerySchema,
  expirySchema,
  foundPupilSchema,
  pageSchema,
  pupilDataQuerySchema,
  pupilDataSchema,
  pupilSearchSchema,
  retentionSchema,
} from '@teneffus/contracts';
import type {
  Expiry,
  ExpiryQuery,
  FoundPupil,
  Page,
  PupilData,
  PupilDataQuery,
  PupilSearch,
  Retention,
} from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { SignedIn, type Caller } from '../accounts/caller';
import { recordChange } from '../changes/record-change';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { erasePupil } from './forgetting';
import { pupilData } from './pupil-data';
import { searchPupils } from './pupil-search';
import { RetentionService } from './retention.service';

@Controller('api/v1/privacy')
export class PrivacyController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly retention: RetentionService,
  ) {}

  @Post('search')
  @Route('Find a pupil in the whole school', { access: 'admin', gives: pageSchema(foundPupilSchema) })
  search(@Body({ schema: pupilSearchSchema }) search: PupilSearch): Promise<Page<FoundPupil>> {
    return searchPupils(this.dataSource.manager, search);
  }

  @Get('pupils/:id')
  @Route('Export all that is stored of a pupil', { access: 'admin', gives: pupilDataSchema })
  export(@Id() id: string, @Query({ schema: pupilDataQuerySchema }) { language }: PupilDataQuery): Promise<PupilData> {
    return pupilData(this.dataSource.manager, id, language);
  }

  @Delete('pupils/:id')
  @Route('Erase a pupil for good', { access: 'admin' })
  erase(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      await erasePupil(manager, id);
      await recordChange(manager, user.id, 'pupil-erased', '');
    });
  }

  @Get('retention')
  @Route("Read how long pupils' results are kept", { access: 'admin', gives: retentionSchema })
  readRetention(): Promise<Retention> {
    return this.retention.read();
  }

  @Get('expiry')
  @Route('Count the results that are older than so many months', { access: 'admin', gives: expirySchema })
  expiry(@Query({ schema: expiryQuerySchema }) { months }: ExpiryQuery): Promise<Expiry> {
    return this.retention.expiry(months);
  }

  @Put('retention')
  @Route("Set how long pupils' results are kept, and delete the older ones", {
    access: 'admin',
    gives: retentionSchema,
  })
  setRetention(@Body({ schema: retentionSchema }) change: Retention): Promise<Retention> {
    return this.retention.update(change);
  }
}
