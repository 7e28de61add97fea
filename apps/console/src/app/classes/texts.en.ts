import type { CLASSES_TR } from './texts.tr';

export const CLASSES_EN: typeof CLASSES_TR = {
  pupilCount: '{{count}} {{count|pupil|pupils}}',
  tabs: { report: 'Report', assignments: 'Assignments', pupils: 'Pupils', lesson: 'Lab lesson' },
};
