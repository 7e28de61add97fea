import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { PupilRow } from '../classes/class.entities';
import { Allowance } from '../limits/allowance';
import { KnownDevices } from '../limits/known-devices';
import { networkOf } from '../limits/network-of';
import { hashToken, newToken } from '../tokens';

/** One child in four may mistype a PIN, however many there are. */
const TYPOS_PER_ARRIVAL = 0.25;

/**
 * Limits the wrong codes typed at `/join`. Each counts against its browser, and against something that a script cannot
 * get anew: the pupil who last signed in on that browser, or else the address.
 */
@Injectable()
export class Guesses {
  /** It refills more slowly than the address does, so one browser cannot use up the school's. */
  private readonly byBrowser = new Allowance({ burst: 6, refillMs: 30_000 });
  private readonly byAddress = new Allowance({ burst: 120, refillMs: 15_000 });
  private readonly byPupil = new Allowance({ burst: 20, refillMs: 120_000 });
  /** For each room. Otherwise whoever knows one PIN could pay for any number of guesses with it. */
  private readonly arrivals = new Allowance({ burst: 5000, refillMs: 60_000 });

  constructor(private readonly devices: KnownDevices) {}

  guard<Found>(reply: FastifyReply, attempt: () => Promise<Found | null>): Promise<Found | null> {
    const pupil = this.devices.recall(reply.request, 'pupil');
    return this.byBrowser.guard(this.browserOf(reply), () =>
      pupil ? this.byPupil.guard(pupil, attempt) : this.byAddress.guard(networkOf(reply.request.ip), attempt),
    );
  }

  /** A crowd behind one address mistypes more than a class does, so each right PIN makes up for part of a wrong one. */
  makeRoomForCrowd({ request }: FastifyReply, pin: string): void {
    if (this.arrivals.tryTake(pin)) this.byAddress.forgive(networkOf(request.ip), TYPOS_PER_ARRIVAL);
  }

  /** The note stays after she signs out, so it is one that does not say who she is. */
  trust(reply: FastifyReply, { cardKey }: PupilRow): void {
    this.devices.remember(reply, 'pupil', hashToken(cardKey));
  }

  private browserOf(reply: FastifyReply): string {
    const known = this.devices.recall(reply.request, 'browser');
    if (known) return known;
    const browser = newToken();
    this.devices.remember(reply, 'browser', browser);
    return browser;
  }
}
