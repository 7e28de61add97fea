export const CLASSES_TR = {
  pupilCount: '{{count}} öğrenci',
  tabs: { report: 'Rapor', assignments: 'Ödevler', pupils: 'Öğrenciler', lesson: 'Laboratuvar dersi' },
};
