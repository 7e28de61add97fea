import { inject, Pipe, type PipeTransform } from '@angular/core';
import type { Language } from '@teneffus/questions';
import { LanguageChoice } from '@teneffus/ui/i18n';

const LOCALES: Record<Language, string> = { tr: 'tr-TR', en: 'en-GB' };

const formatsBy = <Format>(create: (locale: string) => Format): Record<Language, Format> => ({
  tr: create(LOCALES.tr),
  en: create(LOCALES.en),
});

const DAY_AND_MONTH = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
const DATES = {
  date: formatsBy((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'long' })),
  dateTime: formatsBy((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' })),
  // These three are for a calendar day such as `2026-12-25`, which the device's time zone must not shift.
  day: formatsBy((locale) => new Intl.DateTimeFormat(locale, { ...DAY_AND_MONTH, month: 'long', weekday: 'long' })),
  fullDay: formatsBy((locale) => new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' })),
  shortDay: formatsBy((locale) => new Intl.DateTimeFormat(locale, DAY_AND_MONTH)),
  time: formatsBy((locale) => new Intl.DateTimeFormat(locale, { timeStyle: 'short' })),
};
const NUMBERS = formatsBy((locale) => new Intl.NumberFormat(locale, { maximumFractionDigits: 4 }));
const PERCENTS = formatsBy((locale) => new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits: 1 }));
const SIZES = formatsBy((locale) => new Intl.NumberFormat(locale, { maximumSignificantDigits: 3 }));
const SIZE_UNITS = ['kB', 'MB', 'GB', 'TB'];

export function formatDate(timestamp: string | number, style: keyof typeof DATES, language: Language): string {
  return DATES[style][language].format(new Date(timestamp));
}

// The pipes are impure, because their text changes with the language while their input stays the same.

@Pipe({ name: 'localDate', pure: false })
export class LocalDatePipe implements PipeTransform {
  private readonly language = inject(LanguageChoice).current;

  transform(timestamp: string | number, style: keyof typeof DATES = 'date'): string {
    return formatDate(timestamp, style, this.language());
  }
}

@Pipe({ name: 'localNumber', pure: false })
export class LocalNumberPipe implements PipeTransform {
  private readonly language = inject(LanguageChoice).current;

  transform(value: number): string {
    return NUMBERS[this.language()].format(value).replace('-', '−');
  }
}

@Pipe({ name: 'localPercent', pure: false })
export class LocalPercentPipe implements PipeTransform {
  private readonly language = inject(LanguageChoice).current;

  transform(share: number): string {
    return PERCENTS[this.language()].format(share);
  }
}

@Pipe({ name: 'localBytes', pure: false })
export class LocalBytesPipe implements PipeTransform {
  private readonly language = inject(LanguageChoice).current;

  transform(bytes: number): string {
    const step = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), SIZE_UNITS.length);
    return `${SIZES[this.language()].format(bytes / 1000 ** step)} ${SIZE_UNITS[step - 1]}`;
  }
}
