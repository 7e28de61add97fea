import type { Language } from '@teneffus/questions';
import { writeXlsx } from '../xlsx/write-xlsx';

const TEMPLATES = {
  tr: [
    ['Sınıf', 'Okul No', 'Adı', 'Soyadı'],
    ['5/A', '017', 'Ayşe', 'Örnek'],
  ],
  en: [
    ['Class', 'School number', 'First name', 'Last name'],
    ['5/A', '017', 'Jane', 'Example'],
  ],
};

export function rosterTemplate(language: Language): Uint8Array<ArrayBuffer> {
  return writeXlsx(language === 'tr' ? 'Öğrenciler' : 'Pupils', TEMPLATES[language]);
}
