// @runs-alone: it is long, and Jest starts with it when it is a file of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, openSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENEMY_COLUMNS, writeEnemiesCsv } from '@teneffus/formats';
import { writeLevelFile } from '@teneffus/formats/levels';
import { Simulation } from '@teneffus/games/combat';
import { STARTER_TABLE } from '@teneffus/games/combat/starter';
import { LevelSimulation } from '@teneffus/games/match3';
import { STARTER_PACK } from '@teneffus/games/match3/starter';
import { DEMO_ACCOUNT } from '../demo/demo-plan';
import { Client } from '../testing/client';
import { draftOf } from '../testing/samples';
import { createTestDatabase, SERVER_URL } from '../testing/test-database';
import { PASSWORD, WITH_ADMIN } from '../testing/test-school';

const ROOT = join(__dirname, '../../../..');
let folder, storage;
const children = [];
/** For what is the same on either database, and so runs only beside the embedded one. */
const [describeOnce, itOnce] = SERVER_URL ? [describe.skip, it.skip] : [describe, it];

beforeAll(async () => {
  // Inside the workspace, where the built program finds its packages.
  mkdirSync(join(ROOT, 'node_modules/.cache'), { recursive: true });
  folder = mkdtempSync(join(ROOT, 'node_modules/.cache/teneffus-'));
  execFileSync(process.execPath, ['tools/build-api.mjs', '--out', join(folder, 'api')], { cwd: ROOT });
  storage = await createTestDatabase();
});
afterEach(() => Promise.all(children.splice(0).map((child) => child.stop('SIGKILL'))));
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await storage.drop();
});

function launch(args, environment = {}, output = 'pipe') {
  const env = { SystemRoot: process.env.SystemRoot, HOST: '127.0.0.1', ...environment };
  const child = spawn(process.execPath, [...process.execArgv, join(folder, 'api/teneffus.mjs'), ...args], {
    cwd: folder,
    env,
    stdio: ['pipe', output, 'pipe'],
  });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream]?.setEncoding('utf8').on('data', (text) => (printed[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  children.push({ stop });
  return { child, printed, ended, stop };
}

async function listen(onConnection) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: String(server.address().port) };
}

async function freePort() {
  const { server, port } = await listen();
  await once(server.close(), 'close');
  return port;
}

async function serve(environment = {}, flags = []) {
  const port = await freePort();
  const program = launch(['serve', ...flags], { ...storage.environment, PORT: port, ...environment });
  await new Promise((resolve, reject) => {
    program.child.stdout.on('data', () => program.printed.stdout.includes('is running') && resolve());
    program.ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { ...program, port, client: new Client(`http://127.0.0.1:${port}/api/v1/`) };
}

async function expectOneLine(args, environment, cause) {
  const { status, stdout, stderr } = await launch(args, { PORT: await freePort(), ...environment }).ended;
  expect({ status, stdout, lines: stderr.trim().split('\n') }).toEqual({
    status: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
  return stderr;
}

describe('serve', () => {
  it('prints the link that creates the admin, logs in JSON, and stops cleanly', async () => {
    const { printed, client, port, stop } = await serve();
    const [, token] = new RegExp(`http://127.0.0.1:${port}/console/welcome#(\\S+)`).exec(printed.stdout);
    await client.call('POST', 'links/redeem', {
      token,
      username: 'yonetici',
      displayName: 'Yönetici',
      password: PASSWORD,
    });

    const { status, stdout, stderr } = await stop('SIGTERM');
    const logged = stdout.split('\n').filter((line) => line.startsWith('{'));
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(logged.map((line) => JSON.parse(line).msg)).toEqual([
      `Server listening at http://127.0.0.1:${port}`,
      'Started',
      'Stopping',
      'Stopped',
    ]);
  });

  itOnce(
    '--demo plays a made-up school whose planted weak fact heads the report, and leaves nothing behind',
    async () => {
      const [real, temporary] = ['real-', 'temporary-'].map((name) => mkdtempSync(join(folder, name)));
      const environment = {
        DATA_DIR: real,
        DATABASE_URL: 'postgres://127.0.0.1:1/real',
        TMPDIR: temporary,
        TEMP: temporary,
      };
      const { client, stop } = await serve(environment, ['--demo']);
      await client.call('POST', 'session', DEMO_ACCOUNT);
      const [confused, other] = (await client.call('GET', 'classes')).items;
      const headlineOf = async ({ id }) => (await client.call('GET', `classes/${id}/report`)).headline;
      expect(await headlineOf(confused)).toMatchObject({
        kind: 'confusion',
        questionId: 'mul:7x8',
        confusedWith: 'mul:6x9',
      });
      expect((await headlineOf(other)).kind).not.toBe('confusion');
      for (const list of [
        'games',
        'rooms?status=past',
        'sets?scope=mine',
        'battle/leaderboard?grade=3',
        `classes/${other.id}/assignments`,
      ]) {
        expect([list, (await client.call('GET', list)).total > 0]).toEqual([list, true]);
      }

      expect((await stop('SIGTERM')).status).toBe(0);
      expect([...readdirSync(real), ...readdirSync(temporary)]).toEqual([]);
    },
  );

  // Only Linux has a device that is always full.
  const itOnLinux = process.platform === 'linux' ? itOnce : () => undefined;
  itOnLinux('goes on serving when the disk under its log is full', async () => {
    const PORT = await freePort();
    launch(['serve'], { ...storage.environment, PORT, LOG_LEVEL: 'debug' }, openSync('/dev/full', 'w'));
    const health = () => new Client(`http://127.0.0.1:${PORT}`).outcome('GET', '/api/health');
    while (!(await health().catch(() => null))) await sleep(100);
    expect([await health(), await health()]).toEqual([200, 200]);
  });

  it('keeps what it acknowledged through a kill -9', async () => {
    const first = await serve(WITH_ADMIN);
    await first.client.call('POST', 'session', { username: 'yonetici', password: PASSWORD });
    const { id } = await first.client.call('POST', 'sets', draftOf(['elma']));
    await first.stop('SIGKILL');

    const { client, printed } = await serve();
    for (const [name, value] of first.client.cookies) client.cookies.set(name, value);
    expect((await client.call('GET', `sets/${id}`)).questionCount).toBe(1);
    expect(printed.stdout).not.toContain('welcome');
  });

  it('is found healthy by `health` only while it runs', async () => {
    const { port, stop } = await serve({ BASE_PATH: 'oyun' });
    const environment = { PORT: port, BASE_PATH: 'oyun' };
    expect((await launch(['health'], environment).ended).status).toBe(0);
    await stop('SIGTERM');
    await expectOneLine(['health'], environment, 'does not answer');
  });

  it('ends in one line for a bad setting', () => expectOneLine(['serve'], { PORT: 'seksen' }, 'PORT must be'));

  it('ends in one line for a busy port', async () => {
    const { server, port } = await listen();
    await expectOneLine(['serve'], { PORT: port }, `Port ${port} is already in use`).finally(() => server.close());
  });

  it('ends in one line, without the password, for a database that hangs up', async () => {
    const { server, port } = await listen((socket) => socket.destroy());
    const environment = { DATABASE_URL: `postgres://okul:gizli@127.0.0.1:${port}/okul` };
    const line = await expectOneLine(['serve'], environment, 'Cannot connect to the database').finally(() =>
      server.close(),
    );
    expect(line).not.toContain('gizli');
  });

  it('ends in one line for a data folder that cannot be made', async () => {
    writeFileSync(join(folder, 'a-file'), '');
    await expectOneLine(['serve'], { DATA_DIR: 'a-file/data' }, 'Cannot use the data folder');
  });

  if (SERVER_URL) {
    it('answers 503 while the database is away, and recovers', async () => {
      const url = new URL(storage.environment.DATABASE_URL);
      const [upstream, sockets] = [{ host: url.hostname, port: Number(url.port) }, []];
      let isAway = false;
      const relay = await listen((socket) => {
        if (isAway) return socket.destroy();
        const onward = connect(upstream);
        for (const end of [socket, onward]) sockets.push(end.on('error', () => end.destroy()));
        return socket.pipe(onward).pipe(socket);
      });
      Object.assign(url, { hostname: '127.0.0.1', port: relay.port });
      const { client } = await serve({ DATABASE_URL: url.href });
      const signIn = () => client.outcome('POST', 'session', { username: 'yonetici', password: PASSWORD });

      isAway = true;
      for (const socket of sockets) socket.destroy();
      expect([(await client.send('GET', '/api/health')).status, await signIn()]).toEqual([503, 'database-unavailable']);
      isAway = false;
      expect([await client.outcome('GET', '/api/health'), await signIn()]).toEqual([200, 200]);
      relay.server.close();
    });
  } else {
    it('ends in one line for a data folder that another server has', async () => {
      await serve();
      await expectOneLine(['serve'], storage.environment, 'is locked by another running Teneffüs');
    });

    it('leaves no unfinished backup after Ctrl+C', async () => {
      await serve();
      const stalled = await listen((socket) => socket.on('error', () => undefined).write('HTTP/1.1 200 OK\r\n\r\n'));
      const note = { url: `http://127.0.0.1:${stalled.port}`, key: '' };
      writeFileSync(join(storage.environment.DATA_DIR, 'server.json'), JSON.stringify(note));
      const stick = mkdtempSync(join(folder, 'stick-'));
      const { stop } = launch(['backup', join(stick, 'okul.backup')], storage.environment);
      while (readdirSync(stick).length === 0) await sleep(50);
      expect([(await stop('SIGINT')).status, readdirSync(stick)]).toEqual([130, []]);
      stalled.server.close();
    });
  }
});

describe('reset-password', () => {
  it('gives a locked-out admin a new password', async () => {
    const { status, stdout } = await launch(['reset-password', 'YÖNETİCİ'], storage.environment).ended;
    expect(status).toBe(0);
    const { client } = await serve();
    const signIn = (password) => client.outcome('POST', 'session', { username: 'yonetici', password });
    expect([await signIn(PASSWORD), await signIn(/: (\S+)/.exec(stdout)[1])]).toEqual(['wrong-credentials', 200]);
  });

  it('names the admins when the username is wrong', () =>
    expectOneLine(['reset-password', 'admin'], storage.environment, 'Admins: yonetici'));

  it('creates no database in a wrong folder', () =>
    expectOneLine(['reset-password', 'admin'], { DATA_DIR: 'elsewhere' }, 'There is no database in'));
});

describeOnce('check questions', () => {
  const check = (file, ...flags) => launch(['check', 'questions', file, ...flags]).ended;

  it('exits 0 for a clean file', async () => {
    writeFileSync(join(folder, 'clean.csv'), 'Kelime;İpucu\nelma;Kırmızı meyve\n');
    const { status, stdout } = await check('clean.csv', '--json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      format: 'csv',
      items: [{ type: 'text', prompt: 'Kırmızı meyve', answers: ['elma'], choices: [] }],
      problems: [],
    });
  });

  it('exits 1 for an error, and names its row and column', async () => {
    writeFileSync(join(folder, 'faulty.csv'), 'Kelime;İpucu\nelma;Kırmızı meyve\narmut;\n');
    const { status, stdout } = await check('faulty.csv');
    expect(status).toBe(1);
    expect(stdout).toMatch(/^row 3, column İpucu: error: .*\n1 question, 1 error, 0 warnings \(csv\)\n$/);
  });

  it('lists and counts the four types of a document, and names its format', async () => {
    const gift = [
      'Uydumuz? {=Ay =Kamer}',
      'Gezegen? {~Ay =Mars}',
      'Ay uydudur. {T}',
      'Pi? {#3.14:0.01}',
      'Anlatın. {}',
    ];
    writeFileSync(join(folder, 'mixed.txt'), gift.join('\n\n'));
    expect((await check('mixed.txt', '--list')).stdout.split('\n')).toEqual([
      'text: Uydumuz? → Ay | Kamer',
      'choice: Gezegen? → [ ] Ay [x] Mars',
      'true or false: Ay uydudur. → true',
      'number: Pi? → 3.14 ± 0.01',
      expect.stringMatching(/^row 9: error: .*essay/),
      '1 text, 1 choice, 1 true or false, 1 number',
      '4 questions, 1 error, 0 warnings (gift)',
      '',
    ]);
  });

  it('still prints JSON for a file that is missing or too large', async () => {
    writeFileSync(join(folder, 'huge.csv'), '');
    truncateSync(join(folder, 'huge.csv'), 50 * 2 ** 20);
    for (const [file, cause] of [
      ['missing.csv', 'no such file'],
      ['huge.csv', '10 MB'],
    ]) {
      const { status, stdout } = await check(file, '--json');
      expect([status, JSON.parse(stdout).problems[0].message]).toEqual([1, expect.stringContaining(cause)]);
    }
  });
});

describeOnce('the enemy commands', () => {
  const simulate = (...flags) => launch(['simulate', 'combat', '--runs', '50', '--seed', '3', ...flags]).ended;

  beforeAll(() => {
    writeFileSync(join(folder, 'all.csv'), writeEnemiesCsv(STARTER_TABLE.enemies, 'tr'));
    writeFileSync(join(folder, 'one.csv'), writeEnemiesCsv(STARTER_TABLE.enemies.slice(0, 1), 'en'));
  });

  it('check prints the nine columns, and only warns of a layer with no enemy', async () => {
    const { status, stdout } = await launch(['check', 'enemies', 'one.csv', '--json']).ended;
    const { items, problems } = JSON.parse(stdout);
    expect([status, Object.keys(items[0]), problems.length]).toEqual([0, ENEMY_COLUMNS, 2]);
  });

  it("simulate prints the lab's figures, for the starter table and for its export", async () => {
    const { layers } = new Simulation(STARTER_TABLE, 0.9, 3).play(50).report();
    for (const flags of [
      ['--accuracy', '0.9'],
      ['--accuracy', '90%', '--enemies', 'all.csv'],
    ]) {
      expect(JSON.parse((await simulate(...flags, '--json')).stdout).layers).toEqual(layers);
    }
  });

  it.each([
    [['--accuracy', '90'], 'from 0 to 1'],
    [['--accuracy', '1', '--enemies', 'one.csv'], 'layer 1 has no boss'],
    [['--accuracy', '1', '--enemies', 'none.csv'], 'could not be read'],
  ])('simulate refuses %j in one line', (flags, cause) => expectOneLine(['simulate', 'combat', ...flags], {}, cause));
});

describeOnce('simulate match3', () => {
  const simulate = async (...flags) =>
    JSON.parse((await launch(['simulate', 'match3', '--runs', '20', '--seed', '3', '--json', ...flags]).ended).stdout);
  const reportOf = (level, bot) => new LevelSimulation(level, bot, 3).play(20).report();

  it("prints the editor's figures, for the starter levels and for an export", async () => {
    const { levels, movesPerSecond } = await simulate();
    expect([levels, movesPerSecond > 0]).toEqual([STARTER_PACK.levels.map((level) => reportOf(level, 'greedy')), true]);

    const edited = { ...STARTER_PACK.levels[6], moves: 40 };
    writeFileSync(join(folder, 'levels.json'), writeLevelFile([STARTER_PACK.levels[0], edited]));
    const one = await simulate('--levels', 'levels.json', '--level', '7', '--bot', 'random');
    expect(one.levels).toEqual([reportOf(edited, 'random')]);
  });

  it.each([
    [['--level', '21'], 'No level has this id'],
    [['--bot', 'clever'], 'random, greedy'],
    [['--levels', 'none.json'], 'cannot be read'],
  ])('refuses %j in one line', (flags, cause) => expectOneLine(['simulate', 'match3', ...flags], {}, cause));
});
