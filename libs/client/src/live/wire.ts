import { inject, InjectionToken } from '@angular/core';
import type { ServerMessage } from '@teneffus/contracts';
import { Socket, WebSocket, XHR } from 'engine.io-client';
import { SITE_ROOT } from '../site-root';

export type Transport = 'websocket' | 'polling';

export interface WireListener {
  opened(): void;
  received(message: ServerMessage): void;
  closed(): void;
}

/** One attempt to reach a room. */
export interface Wire {
  /** Polling moves up to a WebSocket by itself where one gets through. */
  transport(): Transport;
  send(text: string): void;
  /** Its listener hears nothing more. */
  hangUp(): void;
}

export type Dial = (pin: string, transport: Transport, listener: WireListener) => Wire;

export const DIAL = new InjectionToken<Dial>('dial a room', {
  factory: () => dialAt(new URL('api/live/', inject(SITE_ROOT))),
});

function dialAt({ origin, pathname }: URL): Dial {
  return (pin, transport, listener) => {
    const socket = new Socket(origin, {
      path: pathname,
      // It comes first in the address, where nginx looks for it to choose the room's process.
      query: { room: pin },
      transports: transport === 'websocket' ? [WebSocket] : [XHR, WebSocket],
    });
    socket.on('open', () => listener.opened());
    socket.on('message', (text) => listener.received(JSON.parse(text as string) as ServerMessage));
    socket.on('close', () => listener.closed());
    return {
      transport: () => socket.transport.name as Transport,
      send: (text) => void socket.send(text),
      hangUp: () => {
        socket.off();
        // The socket's own `close` first waits for the handshake and for unsent packets: on a dead link, for ever.
        socket.transport.close();
      },
    };
  };
}
