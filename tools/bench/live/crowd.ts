import { recordQuestion, withBare } from './bare';
import type { Meter } from './meter';
import type { School } from './school';
import type { Show } from './show';
import { median, p99, rounded } from './statistics';

const QUESTIONS_A_RUN = 2;
const QUESTIONS_AT_ONCE = 3;

export interface CrowdPlan {
  players: number;
  runs: number;
  /** Where to save a CPU profile of the measured questions. */
  profile?: string;
}

/** One of the two servers. Its pings during the other's runs are not counted, as they would flatter the ratio. */
class Contender {
  readonly times: number[] = [];
  readonly cpuPerAnswer: number[] = [];
  private bytes = 0;

  constructor(
    private readonly show: Show,
    private readonly meter: Meter,
  ) {}

  get bytesPerAnswer(): number {
    return this.bytes / this.times.length;
  }

  async run(): Promise<void> {
    const before = { ...(await this.meter.readWhenQuiet()), bytes: this.show.bytes };
    const times = await play(this.show, QUESTIONS_A_RUN);
    const { cpuMs } = await this.meter.readWhenQuiet();
    this.cpuPerAnswer.push((cpuMs - before.cpuMs) / times.length);
    this.bytes += this.show.bytes - before.bytes;
    for (const time of times) this.times.push(time);
  }
}

/** One large room, run by turns with the bare server. */
export async function measureCrowd(school: School, { players, runs, profile }: CrowdPlan) {
  const show = await school.openShow(players);
  // Two questions warm each server up.
  await show.playQuestion();
  const script = await recordQuestion(show);

  const figures = await withBare(script, players, async (bareServer) => {
    await play(bareServer.show, 2);
    const [real, bare] = [new Contender(show, school.meter), new Contender(bareServer.show, bareServer.meter)];
    if (profile) await school.meter.send({ type: 'start-profile' });
    for (let run = 0; run < runs; run++) for (const contender of [real, bare]) await contender.run();
    if (profile) await school.meter.send({ type: 'save-profile', file: profile });

    const [cpu, bareCpu] = [median(real.cpuPerAnswer), median(bare.cpuPerAnswer)];
    return {
      players,
      p50: rounded(median(real.times), 1),
      p99: rounded(p99(real.times), 1),
      bareP99: rounded(p99(bare.times), 1),
      cpuPerAnswer: rounded(cpu, 4),
      bareCpuPerAnswer: rounded(bareCpu, 4),
      cpuRatio: rounded(cpu / bareCpu, 2),
      bytesPerPlayerQuestion: rounded(real.bytesPerAnswer),
      bareBytesPerPlayerQuestion: rounded(bare.bytesPerAnswer),
    };
  });

  const p99AtOnce = rounded(p99(await play(show, QUESTIONS_AT_ONCE, 0)), 1);
  return { ...figures, p99AtOnce };
}

/** The times of all their answers. */
export async function play(show: Show, questions: number, spreadMs?: number): Promise<number[]> {
  const times: number[][] = [];
  while (times.length < questions) times.push(await show.playQuestion(spreadMs));
  return times.flat();
}
