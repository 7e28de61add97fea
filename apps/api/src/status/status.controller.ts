import { Controller, Get } from '@nestjs/common';
import { serverStatusSchema, type ServerStatus } from '@teneffus/contracts';
import { Route } from '../http/route';
import { StatusService } from './status.service';

@Controller('api/v1/status')
export class StatusController {
  constructor(private readonly status: StatusService) {}

  @Get()
  @Route('How the server is doing', { access: 'admin', gives: serverStatusSchema })
  read(): Promise<ServerStatus> {
    return this.status.read();
  }
}
