import { cleanLine, searchKey } from '@teneffus/questions';
import { pino } from 'pino';
import { hashPassword, replacePassword, typablePassword } from '../accounts/passwords';
import { UserRow } from '../accounts/user.entity';
import { CommandFailure } from '../command-failure';
import { hasEmbeddedDatabase } from '../database/embedded';
import { openDatabase } from '../database/open-database';
import { readSettings } from '../settings/settings';

export async function resetPassword(username: string): Promise<void> {
  const settings = readSettings(process.env);
  if (!settings.databaseUrl && !hasEmbeddedDatabase(settings.dataDir)) {
    throw new CommandFailure(
      `There is no database in ${settings.dataDir}. Set DATA_DIR or DATABASE_URL as the server does.`,
    );
  }

  const password = typablePassword();
  const passwordHash = await hashPassword(password);
  const database = await openDatabase(settings, pino({ level: 'silent' }));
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
    });
  } finally {
    await database.close();
  }
  console.log(`New password for ${cleanLine(username)}: ${password}`);
  console.log('The account is enabled and signed out everywhere. Change the password on its account page.');
}
