import { localUrl, networkUrls } from './addresses';
import { readSettings } from './settings';

it('has defaults, also for settings that are left empty', () => {
  const expected = { port: 4321, host: undefined, basePath: '', trustProxy: false, databaseUrl: undefined };
  expect(readSettings({})).toMatchObject(expected);
  expect(readSettings({ PORT: '', HOST: ' ', BASE_PATH: '/', DATABASE_URL: '', ADMIN_PASSWORD: '' })).toMatchObject(
    expected,
  );
});

it.each(['oyun', '/oyun', '/oyun/'])('reads the base path %s', (path) => {
  expect(readSettings({ BASE_PATH: path, PUBLIC_URL: 'https://okul.test/oyun/' })).toMatchObject({
    basePath: '/oyun',
    publicOrigin: 'https://okul.test',
  });
});

it.each([
  ['PORT', { PORT: 'seksen' }],
  ['PORT', { PORT: '65536' }],
  ['PORT', { PORT: '0' }],
  ['BASE_PATH', { BASE_PATH: '/a"b' }],
  ['BASE_PATH', { BASE_PATH: '/../a' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'okul.test' }],
  ['PUBLIC_URL', { PUBLIC_URL: 'https://okul.test/oyun' }],
  ['TRUST_PROXY', { TRUST_PROXY: 'belki' }],
  ['LOG_LEVEL', { LOG_LEVEL: 'loud' }],
  ['DATABASE_URL', { DATABASE_URL: 'mysql://okul:gizli@db/okul' }],
  ['ADMIN_PASSWORD', { ADMIN_USERNAME: 'yonetici' }],
  ['ADMIN_PASSWORD', { ADMIN_USERNAME: 'yonetici', ADMIN_PASSWORD: 'gizli' }],
  ['ADMIN_USERNAME', { ADMIN_USERNAME: 'iki kelime', ADMIN_PASSWORD: 'gizli-ve-uzun' }],
])('names %s, and no password, when refusing %j', (name, environment) => {
  expect(() => readSettings(environment)).toThrow(new RegExp(`^${name} must be (?!.*gizli).*$`));
});

it('offers other devices only addresses that they can reach', () => {
  expect(networkUrls(readSettings({ HOST: '127.0.0.1' }))).toEqual([]);
  expect(networkUrls(readSettings({ HOST: '192.0.2.7', PORT: '80', BASE_PATH: 'oyun' }))).toEqual([
    'http://192.0.2.7/oyun',
  ]);
  expect(networkUrls(readSettings({})).join()).not.toContain('127.0.0.1');
  expect(localUrl(readSettings({ HOST: '::1' }))).toBe('http://[::1]:4321');
});
