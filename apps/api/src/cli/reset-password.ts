import { cleanLine, searchKey } from '@teneffus/questions';
import { pino } from 'pino';
import { hashPassword, replacePassword, typablePassword } from '../accounts/passwords';
import { UserRow } from '../accounts/user.entity';
import type { Build } from '../build';
import { nameInLog, recordChange } from '../changes/record-change';
import { CommandFailure } from '../command-failure';
import { readSettings } from '../settings/settings';
import { openSchool, requireDatabase } from './open-school';

export async function resetPassword(build: Build, username: string): Promise<void> {
  const settings = readSettings(process.env);
  requireDatabase(settings);

  const password = typablePassword();
  const passwordHash = await hashPassword(password);
  const database = await openSchool(build, settings, pino({ level: 'silent' }));
  try {
    await database.dataSource.transaction(async (manager) => {
      const user = await manager.findOneBy(UserRow, { usernameKey: searchKey(username) });
      if (!user) {
        const admins = (await manager.findBy(UserRow, { role: 'admin' })).map((admin) => admin.username);
        throw new CommandFailure(
          `No account is named "${cleanLine(username)}". Admins: ${admins.join(', ') || 'none'}.`,
        );
      }
      await replacePassword(manager, user.id, passwordHash);
      await manager.update(UserRow, user.id, { disabled: false });
      await recordChange(manager, null, 'password-reset', nameInLog(user));
    });
  } finally {
    await database.close();
  }
  console.log(`New password for ${cleanLine(username)}: ${password}`);
  console.log('The account is enabled and signed out everywhere. Change the password on its account page.');
}
