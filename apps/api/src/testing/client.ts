import type { ErrorBody, Session } from '@teneffus/contracts';

export interface Answer<Body> {
  status: number;
  headers: Headers;
  body: Body & Partial<ErrorBody>;
}

/** One browser: it keeps its cookies and its CSRF token. */
export class Client {
  readonly cookies = new Map<string, string>();
  session?: Session;

  constructor(
    private readonly apiUrl: string,
    readonly headers: Record<string, string> = {},
  ) {}

  /** `path` is under `/api/v1/`. A string body is sent as it is. */
  async send<Body>(method: string, path: string, body?: unknown, headers = {}): Promise<Answer<Body>> {
    const response = await fetch(new URL(path, this.apiUrl), {
      method,
      redirect: 'manual',
      body: typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        cookie: [...this.cookies].map((cookie) => cookie.join('=')).join('; '),
        ...(this.session && { 'x-csrf-token': this.session.csrfToken }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...this.headers,
        ...headers,
      },
    });
    for (const header of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
      this.cookies.set(name, value);
    }
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    const parsed = (isJson ? JSON.parse(text) : text) as Answer<Body>['body'];
    if (isJson && 'csrfToken' in parsed) this.session = parsed as unknown as Session;
    return { status: response.status, headers: response.headers, body: parsed };
  }

  /** The body of a call that must succeed. */
  async call<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const answer = await this.send<Body>(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  /** The error's code, or the status of a call that succeeded. */
  async outcome(method: string, path: string, body?: unknown, headers = {}): Promise<string | number> {
    const { status, body: answer } = await this.send(method, path, body, headers);
    return status < 400 ? status : (answer.code ?? status);
  }
}
