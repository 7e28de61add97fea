// Everybody and everything here is made up.
import type { AssignedGame, Goal, PupilName } from '@teneffus/contracts';
import type { SkillId } from '@teneffus/questions/arithmetic';

export const DEMO_ACCOUNT = { username: 'demo', password: 'teneffus-demo' };
export const DEMO_WEEKS = 6;

export interface DemoWork {
  title: string;
  game: AssignedGame;
  goal: Goal;
  /** The key of the starter set that the teacher's own is a copy of. */
  set?: string;
  skills?: SkillId[];
}

export interface DemoClass {
  name: string;
  size: number;
  /** By fact: what a part of the class, who mix it up with another, mostly answer. */
  confusion?: Partial<Record<string, string>>;
  /** One is set every week, and the other now and then. */
  weekly: DemoWork;
  inTurn: DemoWork[];
}

const practice = (count: number): Goal => ({ kind: 'right', count });
const test = (count: number): Goal => ({ kind: 'answers', count });

export const DEMO_CLASSES: DemoClass[] = [
  {
    name: '4/A',
    size: 27,
    confusion: { 'mul:7x8': '54', 'mul:8x7': '54' },
    weekly: { title: 'Çarpım tablosu', game: 'battle', goal: practice(40), skills: ['tables'] },
    inTurn: [
      { title: 'Bölme ve kalan', game: 'battle', goal: practice(20), skills: ['divide', 'remainders'] },
      { title: 'Sosyal bilgiler sınavı', game: 'quiz', goal: test(15), set: 'social-4' },
      { title: 'Şeker molası', game: 'candy', goal: { kind: 'stars', count: 6 } },
    ],
  },
  {
    name: '6/B',
    size: 24,
    weekly: {
      title: 'Kesirler',
      game: 'battle',
      goal: practice(20),
      skills: ['fraction-of', 'fractions-simplify', 'fractions-unlike'],
    },
    inTurn: [
      { title: 'Fen tekrarı', game: 'quiz', goal: practice(15), set: 'science-6' },
      { title: 'Türkçe sınavı', game: 'quiz', goal: test(20), set: 'turkish-6' },
      { title: 'İngilizce kelimeler', game: 'word', goal: practice(6), set: 'english-6' },
    ],
  },
];

const FIRST_NAMES = (
  'Ada Ali Arda Asya Ayaz Azra Baran Beren Can Cemre Çınar Defne Deniz Doruk Duru Ece Efe Ela Elif Emir Eylül Göktuğ ' +
  'Gül Işıl İpek Kerem Kuzey Mert Mira Nehir Nil Ömer Öykü Poyraz Rüzgar Selin Su Şule Toprak Umut Yağmur Yiğit Zeynep'
).split(' ');
/** Each means "example" or "made up". */
const LAST_NAMES = ['Örnek', 'Misal', 'Deneme', 'Uydurma', 'Hayali'];

/** The school's pupil at this place. Both strides are prime to their list's length. */
export function madeUpPupil(place: number): PupilName {
  return {
    number: String(17 + 7 * place).padStart(3, '0'),
    firstName: FIRST_NAMES[(place * 8) % FIRST_NAMES.length] ?? '',
    lastName: LAST_NAMES[(place * 2) % LAST_NAMES.length] ?? '',
  };
}
