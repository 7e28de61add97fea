import type { PupilData } from '@teneffus/contracts';
import type { Language } from '@teneffus/questions';
import { SKILL_TEXTS } from '@teneffus/ui/skills';

type KeysOf<Value> = Value extends readonly (infer Item)[]
  ? KeysOf<Item>
  : Value extends object
    ? { [Key in keyof Value]-?: Key | KeysOf<Value[Key]> }[keyof Value]
    : never;
type Words = Partial<Record<string, [tr: string, en: string]>>;

const LABELS: Words = {
  exportedAt: ['Hazırlandığı zaman', 'Exported at'],
  timeZone: ['Saat dilimi', 'Time zone'],
  pupil: ['Öğrenci', 'Pupil'],
  firstName: ['Adı', 'First name'],
  lastName: ['Soyadı', 'Surname'],
  number: ['Okul numarası', 'School number'],
  className: ['Sınıfı', 'Class'],
  addedAt: ['Eklendiği zaman', 'Added at'],
  leftAt: ['Ayrıldığı zaman', 'Left at'],
  settings: ['Kişisel ayarlar', 'Personal settings'],
  pace: ['Süre', 'Time allowed'],
  largeText: ['Büyük yazı', 'Larger text'],
  fewerChoices: ['Daha az seçenek', 'Fewer choices'],
  signIns: ['Oturumlar', 'Sign-ins'],
  at: ['Zaman', 'Time'],
  until: ['Bitişi', 'Until'],
  inLesson: ['Laboratuvar dersinde', 'In a lab lesson'],
  assignments: ['Ödevler', 'Assignments'],
  title: ['Başlık', 'Title'],
  dueOn: ['Günü', 'Due on'],
  mark: ['100 üzerinden notu', 'Mark out of 100'],
  games: ['Oyunlar', 'Games'],
  game: ['Oyun', 'Game'],
  onBoard: ['Tahtada, takımla', 'On the board, in a team'],
  score: ['Puan', 'Score'],
  alias: ['Oyundaki adı', 'Name in the game'],
  answers: ['Cevaplar', 'Answers'],
  assignment: ['Ödev', 'Assignment'],
  question: ['Soru', 'Question'],
  given: ['Verdiği cevap', 'Answer given'],
  rightAnswer: ['Doğru cevap', 'Right answer'],
  wasRight: ['Doğru sayıldı', 'Counted as right'],
  seconds: ['Saniye', 'Seconds'],
  skills: ['Konulara göre tahmini düzeyi', 'Estimated level by skill'],
  skill: ['Konu', 'Skill'],
  rating: ['Soru seçiminde kullanılan değer', 'Rating used to choose questions'],
  answerCount: ['Cevap sayısı', 'Number of answers'],
  reviews: ['Yeniden sorulacaklar', 'To be asked again'],
  step: ['Tekrar basamağı', 'Review step'],
  battle: ['Matematik savaşı', 'Maths battle'],
  layer: ['Katman', 'Layer'],
  combo: ['Kombo', 'Combo'],
  defeats: ['Bu katmandaki yenilgiler', 'Defeats on this layer'],
  beaten: ['Yendiği düşmanlar', 'Enemies beaten'],
  enemy: ['Düşman', 'Enemy'],
  wins: ['Kaç kez', 'Times'],
  candyWins: ['Kazandığı şeker bölümleri', 'Candy levels won'],
  mode: ['Oyun türü', 'Mode'],
  level: ['Bölüm', 'Level'],
  stars: ['Yıldız', 'Stars'],
} satisfies Record<KeysOf<PupilData>, [string, string]>;

const VALUES: Words = {
  true: ['evet', 'yes'],
  false: ['hayır', 'no'],
  word: ['Kelime oyunu', 'Word game'],
  'word-solo': ['Kelime oyunu', 'Word game'],
  quiz: ['Bilgi yarışması', 'Quiz'],
  battle: ['Matematik savaşı', 'Maths battle'],
  'class-battle': ['Sınıfça savaş', 'Class battle'],
  'quiz-show': ['Canlı bilgi yarışması', 'Live quiz show'],
  'word-buzzer': ['Canlı kelime zili', 'Live word buzzer'],
  'class-raid': ['Canlı sınıf akını', 'Live class raid'],
  'candy-race': ['Canlı şeker yarışı', 'Live candy race'],
  usual: ['olağan', 'usual'],
  double: ['iki katı', 'double'],
  off: ['süresiz', 'no timer'],
};

/** A pupil's data as JSON whose keys are a parent's words. What a teacher or the child typed stays as it is. */
export function parentFile(data: PupilData, language: Language): Uint8Array {
  const word = (words: Words, key: string) => words[key]?.[language === 'tr' ? 0 : 1] ?? key;
  const skills = new Map(Object.entries(SKILL_TEXTS[language].skill));
  const worded = (value: unknown, key = ''): unknown => {
    if (Array.isArray(value)) return value.map((item) => worded(item));
    if (typeof value === 'boolean') return word(VALUES, String(value));
    if (typeof value === 'string' && key === 'skill') return skills.get(value) ?? value;
    if (typeof value === 'string') return key === 'game' || key === 'pace' ? word(VALUES, value) : value;
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [word(LABELS, name), worded(inner, name)]));
  };
  return new TextEncoder().encode(JSON.stringify(worded(data), null, 2));
}
