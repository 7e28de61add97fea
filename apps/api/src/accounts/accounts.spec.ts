import { PASSWORD, TestSchool } from '../testing/test-school';

const school = new TestSchool();
afterAll(() => school.stop());

const signIn = (username, password = PASSWORD, client = school.stranger()) =>
  client.outcome('POST', 'session', { username, password });
const redeem = (token, more = {}) =>
  school.stranger().outcome('POST', 'links/redeem', { token, password: PASSWORD, displayName: 'Ad', ...more });

describe('the first start', () => {
  it('has no account until its latest link is used, once', async () => {
    await school.start({});
    const stale = school.setupToken;
    await school.start({});
    const token = school.setupToken;

    expect(await signIn('admin', 'admin')).toBe('wrong-credentials');
    expect(await redeem(stale, { username: 'yonetici' })).toBe('link-invalid');
    expect(await redeem(token)).toBe('invalid-request');
    const outcomes = await Promise.all([1, 2].map(() => redeem(token, { username: 'yonetici' })));
    expect(outcomes.sort()).toEqual([200, 'link-invalid']);
    expect((await school.admin()).session.user.role).toBe('admin');
  });

  it('ignores ADMIN_USERNAME and prints no link once there is an account', async () => {
    await school.start({ ADMIN_USERNAME: 'baskasi', ADMIN_PASSWORD: PASSWORD });
    expect(school.setupToken).toBeNull();
    expect(await signIn('baskasi')).toBe('wrong-credentials');
  });
});

describe('signing in', () => {
  beforeAll(() => school.start());

  it('takes the username in any case and the password in any Unicode form', async () => {
    await school.teacher('Işık.İnce');
    expect(await signIn(' ışık.ince ')).toBe(200);
    expect(await signIn('ISIK.INCE', PASSWORD.normalize('NFD'))).toBe(200);
    expect(await signIn('ışık.ince', PASSWORD.toUpperCase())).toBe('wrong-credentials');
  });

  it('sets an HttpOnly cookie that works over HTTP and outlives the browser only when asked', async () => {
    const cookieFor = async (remember) => {
      const answer = await school
        .stranger()
        .send('POST', 'session', { username: 'yonetici', password: PASSWORD, remember });
      return answer.headers.getSetCookie().find((cookie) => cookie.startsWith('teneffus-session'));
    };
    expect(await cookieFor(false)).toMatch(/^teneffus-session=[\w-]{32}; Path=\/; HttpOnly; SameSite=Lax$/);
    expect(await cookieFor(true)).toContain('Max-Age=2592000');
  });

  it('stores and logs neither a password nor a token', async () => {
    const teacher = await school.teacher();
    const rows = await school.db.query('SELECT * FROM users JOIN sessions ON user_id = id');
    expect(rows[0].password_hash).toMatch(/^scrypt\$/);
    for (const secret of [PASSWORD, teacher.cookies.get('teneffus-session')]) {
      expect(JSON.stringify(rows) + school.logged.join()).not.toContain(secret);
    }
  });

  it('ends a session on the server, at sign-out and at its expiry', async () => {
    const [first, second] = [await school.teacher('cikis'), await school.signIn('cikis')];
    const cookie = `teneffus-session=${first.cookies.get('teneffus-session')}`;
    await first.call('DELETE', 'session');
    expect(await school.stranger({ cookie }).outcome('GET', 'session')).toBe('not-signed-in');

    expect(await second.outcome('GET', 'session')).toBe(200);
    await school.db.query("UPDATE sessions SET expires_at = '2020-01-01' WHERE user_id = $1", [second.session.user.id]);
    expect(await second.outcome('GET', 'session')).toBe('not-signed-in');
  });

  it('slows a guesser, and shuts out neither her own laptop nor a colleague at the same address', async () => {
    const herLaptop = await school.teacher('hedef');
    const guesses = await Promise.all(Array.from({ length: 12 }, (_, guess) => signIn('hedef', `tahmin-${guess}`)));
    expect(guesses.filter((outcome) => outcome === 'wrong-credentials')).toHaveLength(8);

    const refusal = await school.stranger().send('POST', 'session', { username: 'HEDEF', password: PASSWORD });
    expect(refusal.status).toBe(429);
    expect(refusal.headers.get('retry-after')).toBe(String(refusal.body.retryAfterSeconds));
    expect(await signIn('hedef', PASSWORD, await school.teacher())).toBe('too-many-attempts');
    expect(await signIn('hedef', PASSWORD, herLaptop)).toBe(200);
    expect(await signIn('yonetici')).toBe(200);
  });

  it('refuses a form that another site could post', async () => {
    const body = JSON.stringify({ username: 'yonetici', password: PASSWORD });
    for (const type of ['text/plain', 'application/x-www-form-urlencoded']) {
      const outcome = await school.stranger().outcome('POST', 'session', body, { 'content-type': type });
      expect(outcome).toBe('unsupported-media-type');
    }
  });
});

describe('a teacher', () => {
  it('changes her password, which ends her other sessions', async () => {
    const [here, elsewhere] = [await school.teacher('degisen'), await school.signIn('degisen')];
    const change = (currentPassword) =>
      here.outcome('PUT', 'account/password', { currentPassword, newPassword: 'yepyeni-şifre' });
    expect(await change('yanlış')).toBe('wrong-password');
    expect(await change(PASSWORD)).toBe(204);

    expect(await here.outcome('GET', 'session')).toBe(200);
    expect(await elsewhere.outcome('GET', 'session')).toBe('not-signed-in');
    expect([await signIn('degisen'), await signIn('degisen', 'yepyeni-şifre')]).toEqual(['wrong-credentials', 200]);
  });

  it('signs out everywhere else', async () => {
    const [here, elsewhere] = [await school.teacher('gezgin'), await school.signIn('gezgin')];
    await here.call('DELETE', 'account/other-sessions');
    expect([await here.outcome('GET', 'session'), await elsewhere.outcome('GET', 'session')]).toEqual([
      200,
      'not-signed-in',
    ]);
  });

  it('changes her name and nothing else', async () => {
    const user = await (
      await school.teacher()
    ).call('PATCH', 'account', { displayName: ' Fen  öğretmeni', role: 'admin' });
    expect(user).toMatchObject({ displayName: 'Fen öğretmeni', role: 'teacher' });
  });
});

describe('the admin', () => {
  let admin;
  beforeAll(async () => (admin = await school.admin()));

  it('invites by a link that survives a taken username and works once', async () => {
    const { token } = await admin.call('POST', 'invitations', { displayName: 'Müzik öğretmeni' });
    expect(await school.stranger().call('POST', 'links/inspect', { token })).toEqual({
      kind: 'invitation',
      username: null,
      displayName: 'Müzik öğretmeni',
    });
    expect(await redeem(token, { username: 'YÖNETİCİ' })).toBe('username-taken');
    expect(await redeem(token, { username: 'muzik' })).toBe(200);
    expect(await redeem(token, { username: 'muzik2' })).toBe('link-invalid');
    expect((await school.signIn('muzik')).session.user.role).toBe('teacher');
  });

  it('withdraws an invitation, and an old one expires', async () => {
    const withdrawn = await admin.call('POST', 'invitations', { displayName: 'Vazgeçilen' });
    const { items } = await admin.call('GET', 'invitations');
    expect(items.map(({ displayName }) => displayName)).toEqual(['Vazgeçilen']);
    await admin.call('DELETE', `invitations/${items[0].id}`);
    expect(await redeem(withdrawn.token, { username: 'gec1' })).toBe('link-invalid');

    const expired = await admin.call('POST', 'invitations', { displayName: 'Geciken' });
    await school.db.query("UPDATE links SET expires_at = '2020-01-01'");
    expect(await redeem(expired.token, { username: 'gec2' })).toBe('link-invalid');
  });

  it('resets a password by her latest link, which ends the old sessions', async () => {
    const teacher = await school.teacher('unutkan');
    const issue = () => admin.call('POST', `users/${teacher.session.user.id}/reset-link`);
    const [older, newer] = [await issue(), await issue()];
    expect(await redeem(older.token)).toBe('link-invalid');
    expect(await redeem(newer.token, { password: 'artık-unutmam' })).toBe(200);
    expect(await teacher.outcome('GET', 'session')).toBe('not-signed-in');
    expect(await signIn('unutkan', 'artık-unutmam')).toBe(200);
  });

  it('disables an account at once, and enables it again', async () => {
    const teacher = await school.teacher('ayrilan');
    const path = `users/${teacher.session.user.id}`;
    const { token } = await admin.call('POST', `${path}/reset-link`);
    await admin.call('PATCH', path, { disabled: true });
    expect(await signIn('ayrilan')).toBe('account-disabled');
    expect(await redeem(token)).toBe('link-invalid');

    await admin.call('PATCH', path, { disabled: false });
    expect(await teacher.outcome('GET', 'session')).toBe('not-signed-in');
    expect(await signIn('ayrilan')).toBe(200);
  });

  it('lists accounts in Turkish order', async () => {
    for (const name of ['Zeytin', 'Çınar', 'Defne', 'Ceviz']) await school.teacher(`agac-${name}`, name);
    const { items } = await admin.call('GET', 'users?pageSize=100');
    const names = items.filter(({ username }) => username.startsWith('agac-')).map(({ displayName }) => displayName);
    expect(names).toEqual(['Ceviz', 'Çınar', 'Defne', 'Zeytin']);
  });

  it("confirms the school's address from any page's", async () => {
    expect(admin.session.school.publicUrl).toBeNull();
    await admin.call('PUT', 'school', { publicUrl: 'http://okul.test:4321/console/sets' });
    expect((await school.teacher()).session.school).toEqual({
      publicUrl: 'http://okul.test:4321',
      publicUrlFixed: false,
      suggestedUrls: [],
    });
    expect(await admin.outcome('PUT', 'school', { publicUrl: 'javascript:alert(1)' })).toBe('invalid-request');
  });

  it('always leaves one admin, even when two step down together', async () => {
    const stepDown = (client) => client.outcome('PATCH', `users/${client.session.user.id}`, { role: 'teacher' });
    expect(await stepDown(admin)).toBe('last-admin');
    expect(await admin.outcome('PATCH', `users/${admin.session.user.id}`, { disabled: true })).toBe('last-admin');

    const deputy = await school.teacher();
    await admin.call('PATCH', `users/${deputy.session.user.id}`, { role: 'admin' });
    expect((await Promise.all([admin, deputy].map(stepDown))).sort()).toEqual([200, 'last-admin']);
  });
});
