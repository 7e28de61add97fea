import {
  CSRF_HEADER,
  type ClassDetail,
  type openRoomSchema,
  type RoomKeys,
  type SetDraft,
  type SetSummary,
} from '@teneffus/contracts';
import type { Question } from '@teneffus/questions';
import type * as z from 'zod';
import { ADMIN } from './server-process';

/** Of a usual length, with four choices and an explanation. The first choice is the right one, and rooms shuffle them. */
export function sampleQuestions(count: number): Question[] {
  return Array.from({ length: count }, (_, place) => {
    const [rows, trees] = [12 + place, 7];
    const choices = [0, trees, -trees, rows].map((error) => `${rows * trees + error} fidan`);
    return {
      id: `soru-${place + 1}`,
      type: 'choice',
      prompt: `Okulun bahçesine ${rows} sıra fidan dikildi. Her sırada ${trees} fidan olduğuna göre toplam kaç fidan vardır?`,
      choices,
      answers: choices.slice(0, 1),
      explanation: `Sıra sayısı ile bir sıradaki fidan sayısı çarpılır: ${rows} × ${trees} = ${rows * trees}.`,
    };
  });
}

/** Does over HTTP what the console does. Her session is in the database, so it outlives the server's process. */
export class Teacher {
  private constructor(
    private readonly url: string,
    private readonly headers: Record<string, string>,
  ) {}

  /** `url` is a `ServerProcess`'s, or that of a proxy in front of one. */
  static async signIn(url: string, account: Record<keyof typeof ADMIN, string> = ADMIN): Promise<Teacher> {
    const response = await new Teacher(url, {}).request('POST', 'session', account);
    const { csrfToken } = (await response.json()) as { csrfToken: string };
    const cookies = response.headers.getSetCookie().map((header) => header.split(';')[0]);
    return new Teacher(url, { cookie: cookies.join('; '), [CSRF_HEADER]: csrfToken });
  }

  /** Gives the set's id. */
  async makeSet(questions: Question[]): Promise<string> {
    const draft: SetDraft = { title: 'Çarpma problemleri', language: 'tr', grade: 4, subject: 'maths', questions };
    return (await this.call<SetSummary>('POST', 'sets', draft)).id;
  }

  makeClass(name: string, pupilCount: number): Promise<ClassDetail> {
    const pupils = Array.from({ length: pupilCount }, (_, place) => ({
      number: String(place + 1),
      firstName: `Öğrenci${place + 1}`,
      lastName: 'Uydurma',
    }));
    return this.call('POST', 'classes', { name, pupils });
  }

  openRoom(request: z.input<typeof openRoomSchema>): Promise<RoomKeys> {
    return this.call('POST', 'rooms', request);
  }

  /** `path` is under `/api/v1/`. */
  async call<Result>(method: string, path: string, body?: object): Promise<Result> {
    const text = await (await this.request(method, path, body)).text();
    return JSON.parse(text || 'null') as Result;
  }

  private async request(method: string, path: string, body?: object): Promise<Response> {
    const response = await fetch(`${this.url}/api/v1/${path}`, {
      method,
      headers: { ...this.headers, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response;
  }
}
