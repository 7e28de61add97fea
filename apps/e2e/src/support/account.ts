import { randomUUID } from 'node:crypto';
import type { BrowserContext } from '@playwright/test';
import type { ClassDetail, GameDetail, IssuedLink, PrepareWordGame, Session, SetSummary } from '@teneffus/contracts';
import { ADMIN, type TestServer } from './test-server';

/** A signed-in user on the API, for arranging what a journey starts from. */
export class Account {
  private cookies: { name: string; value: string }[] = [];
  private csrfToken = '';

  private constructor(
    private readonly server: TestServer,
    readonly username: string,
    readonly password: string,
  ) {}

  /** Also confirms the school's address, so that the console does not ask for it. */
  static async admin(server: TestServer): Promise<Account> {
    const admin = new Account(server, ADMIN.username, ADMIN.password);
    await admin.beginSession('session', ADMIN);
    await admin.call('PUT', 'school', { publicUrl: server.url });
    return admin;
  }

  async inviteTeacher(displayName = 'Sınıf öğretmeni'): Promise<Account> {
    const teacher = new Account(this.server, `ogretmen-${randomUUID().slice(0, 8)}`, 'tebesir-tozu-1357');
    const { token } = await this.call<IssuedLink>('POST', 'invitations', { displayName });
    const { username, password } = teacher;
    await teacher.beginSession('links/redeem', { token, displayName, username, password });
    return teacher;
  }

  /** Hands this session to a browser. */
  async signIn(context: BrowserContext): Promise<void> {
    await context.addCookies(this.cookies.map((cookie) => ({ ...cookie, url: this.server.url, httpOnly: true })));
  }

  createSet(title: string, words: (readonly [word: string, clue: string])[], language = 'tr'): Promise<SetSummary> {
    const questions = words.map(([word, prompt], row) => ({ id: `q${row}`, type: 'text', prompt, answers: [word] }));
    return this.call('POST', 'sets', { title, language, grade: null, subject: null, questions });
  }

  /** `names` are made-up pupils, whose last word is the surname. They are numbered from 101. */
  createClass(name: string, names: string[] = []): Promise<ClassDetail> {
    const pupils = names.map((fullName, index) => {
      const [, firstName = fullName, lastName = ''] = /^(.+) (\S+)$/.exec(fullName) ?? [];
      return { number: String(101 + index), firstName, lastName };
    });
    return this.call('POST', 'classes', { name, pupils });
  }

  prepareGame(setId: string, options: Partial<PrepareWordGame> = {}): Promise<GameDetail> {
    const defaults = { className: '5/A', teamNames: ['Aslanlar'], wordsPerTeam: 14, order: 'alternate', peek: false };
    return this.call('POST', 'games', {
      game: 'word',
      setId,
      gameSeconds: 300,
      guessSeconds: 30,
      ...defaults,
      ...options,
    });
  }

  /** `path` is under `/api/v1/`. Throws unless the call succeeds. */
  async call<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const response = await this.send(method, path, body);
    return (response.status === 204 ? undefined : await response.json()) as Body;
  }

  private async beginSession(path: string, body: unknown): Promise<void> {
    const response = await this.send('POST', path, body);
    this.csrfToken = ((await response.json()) as Session).csrfToken;
    this.cookies = response.headers.getSetCookie().map((header) => {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      return { name, value };
    });
  }

  private async send(method: string, path: string, body: unknown): Promise<Response> {
    const response = await fetch(`${this.server.loopbackUrl}api/v1/${path}`, {
      method,
      headers: {
        cookie: this.cookies.map(({ name, value }) => `${name}=${value}`).join('; '),
        'x-csrf-token': this.csrfToken,
        // A kept connection could be one to a server that a test has since killed.
        connection: 'close',
        ...(body !== undefined && { 'content-type': 'application/json' }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return response;
  }
}
