import type { EntityManager, QueryRunner } from 'typeorm';

/** Rules that span rows, such as "one admin must remain", have no single row to lock. */
const LOCKS = {
  migrations: 1,
  accounts: 2,
  'starter-content': 3,
  'game-codes': 4,
  leaderboards: 5,
  classes: 6,
} as const;

/** To rule out deadlocks, take `classes` first, then a pupil's row, then a set's, then `game-codes`. */
export async function lockUntilCommit(manager: EntityManager, name: keyof typeof LOCKS): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock($1)', [LOCKS[name]]);
}

/**
 * Starts a transaction that sees one moment, and that no migration or restore overlaps. Its first query fixes the moment,
 * so the wait for the lock must come before it.
 */
export async function beginBetweenMigrations(runner: QueryRunner): Promise<void> {
  await runner.query('SELECT pg_advisory_lock_shared($1)', [LOCKS.migrations]);
  await runner.startTransaction('REPEATABLE READ');
  await runner.query('SELECT pg_advisory_xact_lock_shared($1)', [LOCKS.migrations]);
  await runner.query('SELECT pg_advisory_unlock_shared($1)', [LOCKS.migrations]);
}

/** Spread into find options: no other transaction changes the row until this one ends. */
export const FOR_UPDATE = { lock: { mode: 'for_no_key_update' } } as const;
