import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import type { LiveMode, OpenRoom, RoomKeys } from '@teneffus/contracts';
import { expect, expectAccessible, test as base, type Account, type TestServer } from '.';
import { Bot } from './live-bot';

export { Bot, expect, expectAccessible };

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true };

type RoomRequest = { mode: LiveMode } & Partial<OpenRoom>;
type NewDevice = (options?: BrowserContextOptions) => Promise<BrowserContext>;

const FIRST_NAMES = (
  'Yağmur Çınar Defne Ömer Asya Kerem Nehir Yiğit Irmak Göktuğ İpek Rüzgâr Şevval Alparslan Öykü Miraç Duru Poyraz ' +
  'Gökçe Tuna Eylül Barış Cemre Doruk Hira Umut Nisa Kuzey Bengisu Efe Masal Çağan Sude Toprak Ceylin Batuhan Lale ' +
  'Onur Pelin Taha'
).split(' ');

/** Made-up nicknames that all differ. */
function nicknameAt(place: number): string {
  const round = Math.floor(place / FIRST_NAMES.length);
  return `${FIRST_NAMES[place % FIRST_NAMES.length] ?? ''}${round === 0 ? '' : ` ${round + 1}`}`;
}

/** An open room, and the ways into it. */
export class TestRoom {
  private readonly bots: Pick<Bot, 'close'>[] = [];
  private crowdSize = 0;

  constructor(
    readonly keys: RoomKeys,
    private readonly server: TestServer,
    private readonly newDevice: NewDevice,
  ) {}

  /** What the QR code leads to. */
  get joinUrl(): string {
    return `${this.server.url}room#${this.keys.pin}.${this.keys.joinKey}`;
  }

  /** Makes `page` the board, or the teacher's own device. */
  async host(page: Page, role: 'board' | 'remote' = 'board'): Promise<Page> {
    await page.goto(`${this.server.url}host#${this.keys.pin}.${this.keys[`${role}Key`]}`);
    await expect(page.getByTestId('room-pin')).toBeVisible();
    return page;
  }

  /** A new device, at the room's door. */
  async knock(device = PHONE): Promise<Page> {
    const page = await (await this.newDevice(device)).newPage();
    await page.goto(this.joinUrl);
    return page;
  }

  /** A new device, seated under a nickname. */
  async join(nickname: string, device = PHONE): Promise<Page> {
    const page = await this.knock(device);
    await page.getByTestId('nickname').fill(nickname);
    await page.getByTestId('join').click();
    await expect(page.getByTestId('my-name')).toContainText(nickname);
    return page;
  }

  /** Seats bots in turn, under these nicknames or so many made-up ones. */
  async crowd<View = Record<string, unknown>>(who: number | string[]): Promise<Bot<View>[]> {
    const nicknames = typeof who === 'number' ? Array.from({ length: who }, () => nicknameAt(this.crowdSize++)) : who;
    const seated: Bot<View>[] = [];
    for (const nickname of nicknames) {
      const bot = await this.connect<View>('join');
      const { refused } = await bot.send({ type: 'join', as: bot.room?.generatesNames ? {} : { nickname } });
      if (refused) throw new Error(`${nickname} was refused: ${refused}`);
      seated.push(bot);
    }
    return seated;
  }

  /** A bot at the door, or one that is the host. */
  async connect<View = Record<string, unknown>>(as: 'join' | 'board' | 'remote'): Promise<Bot<View>> {
    const bot = await Bot.connect<View>(this.server, this.keys.pin, this.keys[`${as}Key`]);
    this.bots.push(bot);
    return bot;
  }

  closeBots(): void {
    for (const bot of this.bots) bot.close();
  }
}

interface LiveFixtures {
  /** Opened by `teacher` on the shared server, unless `elsewhere` names others. */
  openRoom: (request: RoomRequest, elsewhere?: { server: TestServer; teacher: Account }) => Promise<TestRoom>;
}

export const test = base.extend<LiveFixtures>({
  openRoom: async ({ server, teacher, newDevice }, use) => {
    const rooms: TestRoom[] = [];
    await use(async (request, at = { server, teacher }) => {
      const room = new TestRoom(await at.teacher.call<RoomKeys>('POST', 'rooms', request), at.server, newDevice);
      rooms.push(room);
      return room;
    });
    for (const room of rooms) room.closeBots();
  },
});
