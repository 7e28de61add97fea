import type { ChartConfiguration } from 'chart.js';
import type { BotReport } from './bots-job';

const MOST_BARS = 24;
const BAR_WIDTHS = [100, 250, 500, 1000, 2500, 5000, 10_000, 25_000];
const COLOURS = { lost: '#c3c6dc', won: '#1a9e6c' };

/** How many runs ended on each range of scores, the won ones stacked on the lost. */
export function scoreChart(
  { scores }: BotReport,
  text: (key: 'won' | 'lost' | 'score' | 'runs') => string,
): ChartConfiguration {
  const all = [...scores.won, ...scores.lost];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const width = BAR_WIDTHS.find((each) => (most - least) / each < MOST_BARS) ?? 100_000;
  const barOf = (score: number) => Math.floor(score / width);
  const bars = Array.from({ length: barOf(most) - barOf(least) + 1 }, (_, step) => barOf(least) + step);

  const datasets = (['lost', 'won'] as const).map((outcome) => ({
    label: text(outcome),
    backgroundColor: COLOURS[outcome],
    data: bars.map((bar) => scores[outcome].filter((score) => barOf(score) === bar).length),
  }));
  const scales = {
    x: { stacked: true, title: { display: true, text: text('score') }, grid: { display: false } },
    y: { stacked: true, title: { display: true, text: text('runs') } },
  };
  return { type: 'bar', data: { labels: bars.map((bar) => bar * width), datasets }, options: { scales } };
}
