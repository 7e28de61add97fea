import { Controller, Delete, Get, Post } from '@nestjs/common';
import { classLessonSchema, type ClassLesson } from '@teneffus/contracts';
import { SignedIn, type Caller } from '../accounts/caller';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { LessonsService } from './lessons.service';

@Controller('api/v1')
export class LessonsController {
  constructor(private readonly lessons: LessonsService) {}

  @Get('classes/:id/lesson')
  @Route("My class's lab lesson, and who is in it", { gives: classLessonSchema })
  get(@SignedIn() { user }: Caller, @Id() id: string): Promise<ClassLesson> {
    return this.lessons.get(user.id, id);
  }

  @Post('classes/:id/lesson')
  @Route('Open a lab lesson, or give the open one more time', { gives: classLessonSchema })
  open(@SignedIn() { user }: Caller, @Id() id: string): Promise<ClassLesson> {
    return this.lessons.open(user.id, id);
  }

  @Delete('classes/:id/lesson')
  @Route('End the lab lesson, which signs everyone in it out')
  end(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.lessons.end(user.id, id);
  }

  @Delete('pupils/:id/lesson-session')
  @Route("Free a pupil's name in the lab lesson, which signs out whoever took it")
  free(@SignedIn() { user }: Caller, @Id() id: string): Promise<void> {
    return this.lessons.free(user.id, id);
  }
}
