import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, Get } from '@nestjs/common';
import { DataSource } from 'typeorm';
import * as z from 'zod';
import { ApiError } from '../http/api-error';
import { Route } from '../http/route';

const PATIENCE_MS = 3000;

@Controller('api/health')
export class HealthController {
  constructor(private readonly dataSource: DataSource) {}

  @Get()
  @Route('200 while the database answers, else 503', { access: 'anyone', gives: z.object({ status: z.literal('ok') }) })
  async check(): Promise<{ status: 'ok' }> {
    const answers = this.dataSource.query('SELECT 1').then(
      () => true,
      () => false,
    );
    if (await Promise.race([answers, sleep(PATIENCE_MS, false, { ref: false })])) return { status: 'ok' };
    throw new ApiError('database-unavailable', 'The database does not answer');
  }
}
