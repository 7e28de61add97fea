import type { Reply } from '@teneffus/client/saving';
import type { CandyTickets } from '@teneffus/contracts';

const LOW_STOCK = 10;

/** Seeds from the server, fetched ahead, so that a level never waits for the network. */
export class Tickets {
  private readonly stock: CandyTickets['tickets'] = [];

  constructor(private readonly draw: () => Promise<Reply<CandyTickets>>) {}

  /** False when it is left with none. */
  async refill(): Promise<boolean> {
    const reply = this.stock.length < LOW_STOCK ? await this.draw() : null;
    if (reply?.ok) this.stock.push(...reply.body.tickets);
    return this.stock.length > 0;
  }

  take(): CandyTickets['tickets'][number] | undefined {
    void this.refill();
    return this.stock.shift();
  }
}
