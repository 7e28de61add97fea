import { STANDINGS, type ClassReport, type Standing } from '@teneffus/contracts';
import type { ChartConfiguration, Plugin } from 'chart.js';
import { LOOKS } from '../parts/standings';
import type { ReportWords } from '../words/report-words';

export const SKILLS_CHARTED = 8;
const LONGEST_LABEL = 20;
/** In pixels. A narrower bar has room only for its sign. */
const ROOM_FOR_COUNT = 30;

/** Writes each bar's sign and count into it, so that colour is not all that tells them apart. */
const signs: Plugin = {
  id: 'signs',
  afterDatasetsDraw(chart) {
    const { ctx } = chart;
    Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle', font: "800 13px 'Nunito Variable', sans-serif" });
    for (const [series, standing] of STANDINGS.entries()) {
      const { sign, ink } = LOOKS[standing];
      for (const [place, bar] of chart.getDatasetMeta(series).data.entries()) {
        const count = Number(chart.data.datasets[series]?.data[place]);
        const { x, y, width } = bar.getProps(['x', 'y', 'width'], true) as Record<'x' | 'y' | 'width', number>;
        ctx.fillStyle = ink;
        if (count > 0) ctx.fillText(width < ROOM_FOR_COUNT ? sign : `${sign} ${count}`, x - width / 2, y);
      }
    }
  },
};

/** How many pupils stand where, on each of the most practised skills. */
export function standingsChart(report: ClassReport, words: ReportWords): ChartConfiguration {
  const skills = report.skills.slice(0, SKILLS_CHARTED);
  const results = report.pupils.flatMap((pupil) => pupil.skills);
  const count = (id: string, wanted: Standing) =>
    results.filter(({ skill, standing }) => skill === id && standing === wanted).length;
  const labels = skills
    .map(({ id }) => words.skill(report, id))
    .map((name) => (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name));
  const datasets = STANDINGS.map((standing) => ({
    label: words.text(`standing.${standing}`),
    backgroundColor: LOOKS[standing].fill,
    data: skills.map(({ id }) => count(id, standing)),
  }));
  const scales = {
    x: { stacked: true, display: false, max: report.pupils.length },
    y: { stacked: true, grid: { display: false }, ticks: { autoSkip: false } },
  };
  return { type: 'bar', data: { labels, datasets }, options: { indexAxis: 'y', scales }, plugins: [signs] };
}
