import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { Not, type EntityManager } from 'typeorm';
import { Turnstile } from '../limits/turnstile';
import { LinkRow } from './link.entity';
import { SessionRow } from './session.entity';
import { UserRow } from './user.entity';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** 32 MB for each hash, which an old spare computer can afford. A hash names its cost, so this can rise. */
export const PASSWORD_COST: Cost = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

/** Node has four threads for slow work. Two stay free for reading and compressing the pages. */
const hashing = new Turnstile({ running: 2, waiting: 60 });

function derive(password: string, salt: Buffer, cost: Cost): Promise<Buffer> {
  return hashing.pass(
    () =>
      new Promise((resolve, reject) => {
        // Keyboards differ in whether ğ is one code point or two.
        scrypt(password.normalize('NFC'), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, PASSWORD_COST);
  const { N, r, p } = PASSWORD_COST;
  return ['scrypt', N, r, p, salt.toString('base64url'), key.toString('base64url')].join('$');
}

/** Takes as long with no hash, so that the time does not tell which usernames exist. */
export async function verifyPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) return hashPassword(password).then(() => false);
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64url'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

/** Four groups of four, without the characters that are mistaken for each other. */
export function typablePassword(): string {
  const characters = 'abcdefghjkmnprstuvyz23456789';
  const group = () => Array.from({ length: 4 }, () => characters.charAt(randomInt(characters.length))).join('');
  return Array.from({ length: 4 }, group).join('-');
}

export async function replacePassword(
  manager: EntityManager,
  userId: string,
  passwordHash: string,
  keptSession?: SessionRow,
): Promise<void> {
  await manager.update(UserRow, userId, { passwordHash });
  await revokeAccess(manager, userId, keptSession);
}

/** Ends her sessions, and the reset links that would start one. */
export async function revokeAccess(manager: EntityManager, userId: string, keptSession?: SessionRow): Promise<void> {
  await manager.delete(SessionRow, { userId, tokenHash: Not(keptSession?.tokenHash ?? '') });
  await manager.delete(LinkRow, { userId });
}
