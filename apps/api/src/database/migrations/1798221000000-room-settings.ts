import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RoomSettings1798221000000 implements MigrationInterface {
  name = 'RoomSettings1798221000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE runs ADD room_settings jsonb');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE runs DROP room_settings');
  }
}
