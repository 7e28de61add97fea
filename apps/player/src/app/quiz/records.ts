import { Injectable, signal } from '@angular/core';
import { readStored, writeStored } from '@teneffus/client';

const KEY = 'quiz-records';
const RECORDS_KEPT = 100;

interface QuizRecord {
  setId: string;
  questionCount: number;
  score: number;
  runId: string;
}

function readRecords(): QuizRecord[] {
  const stored = readStored(KEY);
  const records = Array.isArray(stored) ? (stored as (Partial<QuizRecord> | null)[]) : [];
  return records.filter((record): record is QuizRecord => typeof record?.score === 'number');
}

/** The best score in this browser, for each set and number of questions. */
@Injectable()
export class Records {
  private readonly records = signal(readRecords());

  find(setId: string, questionCount: number): QuizRecord | undefined {
    return this.records().find((record) => record.setId === setId && record.questionCount === questionCount);
  }

  offer(record: QuizRecord): void {
    const old = this.find(record.setId, record.questionCount);
    if (record.score <= (old?.score ?? 0)) return;
    this.records.update((records) => [record, ...records.filter((other) => other !== old)].slice(0, RECORDS_KEPT));
    writeStored(KEY, this.records());
  }
}
