import { Body, Controller, Post } from '@nestjs/common';
import { yearEndSchema, type YearEnd } from '@teneffus/contracts';
import { DataSource } from 'typeorm';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { findHerClass } from './class-rows';
import { endYear } from './year-end';

@Controller('api/v1')
export class YearEndController {
  constructor(private readonly dataSource: DataSource) {}

  @Post('classes/year-end')
  @Route('Move my classes up or archive them, all or none')
  endMine(@SignedIn() { user }: Caller, @Body({ schema: yearEndSchema }) { classes }: YearEnd): Promise<void> {
    return this.dataSource.transaction(async (manager) => {
      for (const { id } of classes) await findHerClass(manager, user.id, id);
      await endYear(manager, classes);
    });
  }

  @Post('school/year-end')
  @Route('Move any classes up or archive them, all or none', { access: 'admin' })
  endAny(@Body({ schema: yearEndSchema }) { classes }: YearEnd): Promise<void> {
    return this.dataSource.transaction((manager) => endYear(manager, classes));
  }
}
