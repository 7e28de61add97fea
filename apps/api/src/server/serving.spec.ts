import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { temporaryFolder } from '../testing/test-database';
import { PASSWORD, TestSchool, WITH_ADMIN } from '../testing/test-school';

const SCRIPTS = ['main-ABCD1234.js', 'chunk-aB_d-234.js'];
const appsDir = temporaryFolder();
const school = new TestSchool(appsDir);
const get = (path) => school.stranger().send('GET', path);

/** `fetch` would tidy the path, and would send a body as long as it claims. */
const statusOfRaw = (path, options = {}) =>
  new Promise((resolve, reject) => {
    const sent = request(school.origin, { path, ...options }, ({ statusCode }) => {
      resolve(statusCode);
      sent.destroy();
    });
    sent.on('error', reject).flushHeaders();
  });

beforeAll(() => {
  writeFileSync(join(appsDir, 'secret.txt'), 'outside both apps');
  for (const app of ['player', 'console']) {
    mkdirSync(join(appsDir, app));
    writeFileSync(join(appsDir, app, 'index.html'), `<base href="/x/"><${app} ngCspNonce="__CSP_NONCE__">`);
    for (const name of SCRIPTS) writeFileSync(join(appsDir, app, name), `// ${app}\n`.repeat(500));
  }
});
afterAll(async () => {
  await school.stop();
  rmSync(appsDir, { recursive: true });
});

describe.each(['', '/okul/oyun'])('under the base path "%s"', (base) => {
  beforeAll(() => school.start({ ...WITH_ADMIN, BASE_PATH: base, PUBLIC_URL: 'https://okul.test' }));

  it.each([
    ['/', 'player', '/'],
    ['/word', 'player', '/'],
    ['/console/sets/7', 'console', '/console/'],
    ['/console/index.html', 'console', '/console/'],
  ])('%s is the %s, uncached, with its base and a nonce of its own', async (path, app, appBase) => {
    const [{ body, headers }, again] = [await get(base + path), await get(base + path)];
    const [, nonce] = /'nonce-([^']+)'/.exec(headers.get('content-security-policy'));
    expect(body).toBe(`<base href="${base}${appBase}"><${app} ngCspNonce="${nonce}">`);
    expect(again.body).not.toContain(nonce);
    expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade-insecure/);
    expect(headers.get('cache-control')).toBe('no-store');
  });

  it('adds the closing slash that the console needs', async () => {
    expect((await get(`${base}/console`)).headers.get('location')).toBe(`${base}/console/`);
  });

  it.each(SCRIPTS)('serves %s compressed, to be kept', async (name) => {
    const { body, headers } = await get(`${base}/console/${name}`);
    // A worker takes its policy from its script.
    expect(headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(body).toContain('// console');
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'gzip',
      'public, max-age=31536000, immutable',
    ]);
  });

  it('serves a script as it is to a client that takes no gzip, and says when one is gone', async () => {
    const { body, headers } = await school
      .stranger({ 'accept-encoding': 'identity' })
      .send('GET', `${base}/main-ABCD1234.js`);
    expect([body.length, headers.get('content-encoding')]).toEqual([5000, null]);
    const gone = await get(`${base}/gone-ABCD1234.js`);
    expect([gone.status, gone.headers.get('cache-control')]).toEqual([404, 'no-store']);
  });

  it.each([
    '/gone-ABCD1234.js',
    '/api/v1/nothing',
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/..%2fsecret.txt',
    '/a%00.js',
    '/%ff',
  ])('refuses %s', async (path) => expect([400, 404]).toContain(await statusOfRaw(base + path)));

  it('serves the API, its health and its reference', async () => {
    expect((await get(`${base}/api/health`)).body).toEqual({ status: 'ok' });
    expect((await get(`${base}/api/docs`)).body).toContain('Teneffüs API');
    const { servers, paths } = (await get(`${base}/api/openapi.json`)).body;
    expect(servers).toEqual([{ url: base || '/' }]);
    expect(JSON.stringify(paths['/api/v1/sets'].post.requestBody)).toContain('"prompt"');
  });

  it('gives PUBLIC_URL as the address for links', async () => {
    expect((await school.admin()).session.school).toMatchObject({
      publicUrl: `https://okul.test${base}`,
      publicUrlFixed: true,
    });
  });
});

it.each([
  ['', false],
  ['1', true],
  ['loopback', true],
  ['192.0.2.0/24', false],
])('with TRUST_PROXY=%s, a forwarded HTTPS request gets a Secure cookie: %s', async (proxy, isSecure) => {
  await school.start({ ...WITH_ADMIN, TRUST_PROXY: proxy });
  const client = school.stranger({ 'x-forwarded-proto': 'https' });
  const { headers } = await client.send('POST', 'session', { username: 'yonetici', password: PASSWORD });
  expect(headers.getSetCookie()[0].includes('Secure')).toBe(isSecure);
});

it('refuses an oversized body before reading it', async () => {
  const claiming = (megabytes, cookie = '') => ({
    method: 'POST',
    headers: { 'content-type': 'application/json', 'content-length': megabytes * 2 ** 20, cookie },
  });
  const cookie = `teneffus-session=${(await school.admin()).cookies.get('teneffus-session')}`;
  expect(await statusOfRaw('/api/v1/session', claiming(4))).toBe(413);
  expect(await statusOfRaw('/api/v1/sets', claiming(20))).toBe(401);
  expect(await statusOfRaw('/api/v1/sets', claiming(33, cookie))).toBe(413);
});
