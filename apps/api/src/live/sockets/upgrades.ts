import { IncomingMessage } from 'node:http';

const askingToUpgrade = new WeakSet<IncomingMessage>();

/**
 * Once a server takes WebSockets, Node hands it every request that offers an upgrade, and not to the routes. Java's
 * HTTP client and `curl --http2` offer `h2c` on ordinary requests. Node 20 has no setting for this.
 */
export class RequestWithWebSocketUpgrade extends IncomingMessage {
  get upgrade(): boolean {
    return askingToUpgrade.has(this) && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isAsked: boolean | null) {
    if (isAsked) askingToUpgrade.add(this);
    else askingToUpgrade.delete(this);
  }
}
