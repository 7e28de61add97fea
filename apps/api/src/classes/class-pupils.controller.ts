import { Body, Controller, Patch, Post } from '@nestjs/common';
import { classDetailSchema, movePupilsSchema, pupilNameSchema, updatePupilSchema } from '@teneffus/contracts';
import type { ClassDetail, MovePupils, PupilName, UpdatePupil } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { ClassPupilsService } from './class-pupils.service';

@Controller('api/v1')
export class ClassPupilsController {
  constructor(private readonly pupils: ClassPupilsService) {}

  @Post('classes/:id/pupils')
  @Route('Add a pupil to my class', { gives: classDetailSchema, status: 201 })
  add(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: pupilNameSchema }) name: PupilName,
  ): Promise<ClassDetail> {
    return this.pupils.add(user.id, id, name);
  }

  @Patch('pupils/:id')
  @Route("Change my pupil's name, number or settings, or whether she has left", { gives: classDetailSchema })
  update(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: updatePupilSchema }) change: UpdatePupil,
  ): Promise<ClassDetail> {
    return this.pupils.update(user.id, id, change);
  }

  @Post('classes/:id/moves')
  @Route('Move pupils to another class of mine, with their results', { gives: classDetailSchema })
  move(
    @SignedIn() { user }: Caller,
    @Id() id: string,
    @Body({ schema: movePupilsSchema }) request: MovePupils,
  ): Promise<ClassDetail> {
    return this.pupils.move(user.id, id, request);
  }
}
