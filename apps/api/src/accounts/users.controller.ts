import { Body, Controller, Delete, Get, Patch, Put, Query } from '@nestjs/common';
import {
  changePasswordSchema,
  pageQuerySchema,
  pageSchema,
  updateAccountSchema,
  updateUserSchema,
  userSchema,
} from '@teneffus/contracts';
import type { ChangePassword, Page, PageQuery, UpdateAccount, UpdateUser, User } from '@teneffus/contracts';
import { Route } from '../http/route';
import { Id } from '../http/validation';
import { RoomCloser } from '../live/http/room-closer';
import { SignedIn, type Caller } from './caller';
import { UsersService } from './users.service';

@Controller('api/v1')
export class UsersController {
  constructor(
    private readonly users: UsersService,
    private readonly rooms: RoomCloser,
  ) {}

  @Get('users')
  @Route("List the school's accounts", { access: 'admin', gives: pageSchema(userSchema) })
  list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<User>> {
    return this.users.list(query);
  }

  @Patch('users/:id')
  @Route('Disable or enable an account, or change its role', { access: 'admin', gives: userSchema })
  async update(
    @SignedIn() caller: Caller,
    @Id() id: string,
    @Body({ schema: updateUserSchema }) change: UpdateUser,
  ): Promise<User> {
    const user = await this.users.update(caller.user.id, id, change);
    // A room's keys work without her session.
    if (user.disabled) await this.rooms.closeAllOf(id);
    return user;
  }

  @Patch('account')
  @Route('Change my name', { gives: userSchema })
  updateOwn(@SignedIn() caller: Caller, @Body({ schema: updateAccountSchema }) change: UpdateAccount): Promise<User> {
    return this.users.updateOwn(caller, change);
  }

  @Put('account/password')
  @Route('Change my password, and end my other sessions')
  changePassword(
    @SignedIn() caller: Caller,
    @Body({ schema: changePasswordSchema }) change: ChangePassword,
  ): Promise<void> {
    return this.users.changePassword(caller, change);
  }

  @Delete('account/other-sessions')
  @Route('Sign me out everywhere else')
  endOtherSessions(@SignedIn() caller: Caller): Promise<void> {
    return this.users.endOtherSessions(caller);
  }
}
