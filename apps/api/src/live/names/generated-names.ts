import { randomInt } from 'node:crypto';
import type { Language } from '@teneffus/questions';

const words = (list: string) => list.split(/\s+/);

/**
 * Nothing about looks, size, speed of mind or temper, and no animal that is an insult in the playground. No word has more
 * than seven letters, which leaves room for a number.
 */
export const NAME_WORDS: Record<Language, { adjectives: string[]; animals: string[] }> = {
  tr: {
    adjectives: words(`Cesur Neşeli Meraklı Çevik Atik Bilge Gezgin Kaşif Mucit Şanslı Güçlü Azimli Kararlı Cömert Dost
      Usta Sihirli Gizemli Efsane Süper Altın Gümüş Mavi Turkuaz Işıklı Coşkulu Enerjik Hünerli Yaman Özgür`),
    animals: words(`Aslan Kaplan Kartal Şahin Doğan Atmaca Pars Puma Çita Jaguar Panter Leopar Yunus Martı Turna Sincap
      Kunduz Samur Kumru Serçe Kuğu Ceylan Karaca Tukan Pelikan Anka Ejderha Kanguru`),
  },
  en: {
    adjectives:
      words(`Brave Cheery Curious Nimble Swift Wise Daring Lucky Mighty Bold Kind Noble Clever Bright Sunny Magic
      Cosmic Epic Super Golden Silver Amber Jolly Merry Loyal Gallant Heroic Stellar Lively Royal`),
    animals:
      words(`Lion Tiger Eagle Falcon Hawk Osprey Lynx Puma Cheetah Jaguar Panther Leopard Dolphin Otter Heron Robin
      Sparrow Swan Gazelle Toucan Puffin Phoenix Dragon Wolf Fox Owl Condor Ocelot`),
  },
};

/** They spell none of the numbers that make a class giggle, and none of them looks like a letter. */
const DIGITS = ['2', '3', '4', '5', '7', '9'];
const MAX_DIGITS = 4;
const TRIES_A_LENGTH = 12;
const MAX_TRIES = 1000;

const anyOf = (items: readonly string[]) => items[randomInt(items.length)] ?? '';

/** Such as `Cesur Kartal`. In a crowd it gains a number, which grows for as long as the names tried are taken. */
export function generateName(language: Language, isTaken: (name: string) => boolean): string {
  const { adjectives, animals } = NAME_WORDS[language];
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const length = Math.min(Math.floor(tries / TRIES_A_LENGTH), MAX_DIGITS);
    const number = Array.from({ length }, () => anyOf(DIGITS)).join('');
    const name = `${anyOf(adjectives)} ${anyOf(animals)} ${number}`.trimEnd();
    if (!isTaken(name)) return name;
  }
  throw new Error(`No free name was found in ${MAX_TRIES} tries`);
}
