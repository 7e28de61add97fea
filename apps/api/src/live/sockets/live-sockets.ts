import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Injectable, type BeforeApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { Server, type Socket } from 'engine.io';
import { Settings } from '../../settings/settings';
import { Rooms } from '../room/rooms';
import { Connection, cutSocket } from './connection';
import { Visit } from './visit';

export const MAX_MESSAGE_BYTES = 16_384;
const MAX_CONNECTIONS = 25_000;
const PONG_WITHIN_MS = 5000;
/** A class's dead links are noticed well within a question. A crowd is pinged less, as that costs as much as an answer. */
const pingEveryMs = (connectionCount: number) => Math.min(25_000, Math.max(5000, 10 * connectionCount));

/** As nginx reads it, undecoded: two spellings of one PIN would reach two processes, which would fight over the room. */
const pinOf = ({ url = '' }: IncomingMessage) => /^[^?]*\?room=(\w{1,16})(?:&|$)/.exec(url)?.[1];

/**
 * Engine.IO, the transport under Socket.IO: WebSockets, with long polling where a proxy blocks them. It takes its
 * requests before Fastify does. A connection is trusted for its key and never for a cookie, so its origin is no matter.
 */
@Injectable()
export class LiveSockets implements OnModuleInit, BeforeApplicationShutdown {
  private isStopping = false;
  private readonly sockets = new Set<Socket>();

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly rooms: Rooms,
  ) {}

  onModuleInit(): void {
    const engine = new Server({
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      pingInterval: pingEveryMs(0),
      pingTimeout: PONG_WITHIN_MS,
      allowRequest: (request, decide) => {
        if (!pinOf(request)) decide('Give ?room=PIN as the first parameter', false);
        else if (this.isStopping || this.sockets.size >= MAX_CONNECTIONS) decide('Try again later', false);
        else decide(null, true);
      },
    });
    engine.attach(this.http.httpAdapter.getHttpServer() as HttpServer, { path: `${this.settings.basePath}/api/live/` });
    engine.on('connection', (socket: Socket) => {
      this.welcome(socket);
      // A socket keeps the interval that it was opened with.
      engine.opts.pingInterval = pingEveryMs(this.sockets.size);
    });
  }

  /** The HTTP server would wait for them for ever. */
  beforeApplicationShutdown(): void {
    this.isStopping = true;
    for (const socket of this.sockets) cutSocket(socket);
  }

  private welcome(socket: Socket): void {
    const connection = new Connection(socket);
    connection.listener = new Visit(connection, pinOf(socket.request) ?? '', this.rooms);
    // Engine.IO would keep the first request, with all its headers, for as long as the socket lives.
    Object.assign(socket, { request: null });
    this.sockets.add(socket);
    socket.once('close', () => this.sockets.delete(socket));
  }
}
