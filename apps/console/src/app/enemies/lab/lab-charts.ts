import type { LayerFigures } from '@teneffus/games/combat';
import { LAYERS } from '@teneffus/games/combat';
import type { ChartConfiguration } from 'chart.js';
import type { LabResult } from './lab-job';

/** By accuracy. They also differ in lightness, and each has a marker of its own. */
export const COLOURS = ['#d1344b', '#e08a00', '#1a9e6c', '#2f7fe0', '#4b2a99'];
const MARKERS = ['crossRot', 'triangle', 'rect', 'rectRot', 'circle'] as const;

interface Measure {
  valueOf(layer: LayerFigures): number | null;
  max?: number;
  layerLabel: string;
  lineLabel(side: string, accuracy: number): string;
}

/** A line for each bot. Beside a draft, the published table's lines are dashed. The chosen bot stands out. */
export function chartOf(result: LabResult, chosen: number, measure: Measure): ChartConfiguration {
  const datasets = result.flatMap(({ side, reports }) =>
    reports.map(({ accuracy, layers }, bot) => {
      const colour = `${COLOURS[bot] ?? ''}${bot === chosen ? '' : '59'}`;
      return {
        label: measure.lineLabel(side, accuracy),
        data: layers.map((layer) => measure.valueOf(layer)),
        borderColor: colour,
        backgroundColor: colour,
        borderWidth: bot === chosen ? 3 : 2,
        borderDash: side === 'published' && result.length > 1 ? [6, 5] : [],
        pointStyle: MARKERS[bot],
        pointRadius: 4,
        clip: 6,
      };
    }),
  );
  const scales = {
    x: { title: { display: true, text: measure.layerLabel }, grid: { display: false } },
    y: { min: 0, max: measure.max },
  };
  return { type: 'line', data: { labels: LAYERS, datasets }, options: { scales, interaction: { intersect: false } } };
}
