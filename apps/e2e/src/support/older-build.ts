import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SCHOOL_HOST, type TestServer } from './test-server';

const SCRIPT = /\b(main|chunk|worker)-(?=[\w-]{8}\.js)/g;

/** Stands before the server, and plays an older build, whose scripts have names that the server does not know. */
export class OlderBuild {
  /** `stuck`: upgraded, behind a proxy that gives a tab the old page and its first script again. */
  state: 'old' | 'upgraded' | 'stuck' = 'old';
  private readonly proxy = createServer((request, response) => this.pass(request, response));

  private constructor(private readonly port: number) {
    this.proxy.on('upgrade', ({ url = '', headers }, socket) => {
      const server = connect(port, '127.0.0.1').on('error', () => socket.destroy());
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
      server.write([`GET ${url} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
      socket.on('error', () => server.destroy());
      socket.pipe(server).pipe(socket);
    });
  }

  static async before(server: TestServer): Promise<OlderBuild> {
    const build = new OlderBuild(Number(new URL(server.url).port));
    await once(build.proxy.listen(0, '127.0.0.1'), 'listening');
    return build;
  }

  get url(): string {
    return `http://${SCHOOL_HOST}:${(this.proxy.address() as AddressInfo).port}/`;
  }

  close(): void {
    this.proxy.close().closeAllConnections();
  }

  private pass(request: IncomingMessage, response: ServerResponse): void {
    const { url = '', method } = request;
    const isKept = request.headers.accept?.includes('text/html') === true || url.includes('/main-');
    const isOld = this.state === 'old' || (this.state === 'stuck' && isKept);
    const path = isOld ? url.replace(/\b(main|chunk|worker)-old/, '$1-') : url;
    const headers = { ...request.headers, 'accept-encoding': 'identity' };

    const sent = forward({ host: '127.0.0.1', port: this.port, path, method, headers }, (answer) => {
      const { 'content-length': length, ...kept } = answer.headers;
      // Or a later step would find its chunk in the browser's cache.
      response.writeHead(answer.statusCode ?? 502, { ...kept, 'cache-control': 'no-store' });
      if (!isOld || !/html|javascript/.test(kept['content-type'] ?? '')) answer.pipe(response);
      else void text(answer).then((body) => response.end(body.replace(SCRIPT, '$1-old')));
    });
    request.pipe(sent.on('error', () => response.destroy()));
  }
}
