import { inject, Injectable } from '@angular/core';
import { OpenApi } from '@teneffus/client/saving';
import type { CandyTickets } from '@teneffus/contracts';

const LOW_STOCK = 10;

/** Seeds from the server, fetched ahead, so that a level never waits for the network. */
@Injectable({ providedIn: 'root' })
export class Tickets {
  private readonly api = inject(OpenApi);
  private readonly stock: CandyTickets['tickets'] = [];

  async refill(): Promise<void> {
    if (this.stock.length >= LOW_STOCK) return;
    const reply = await this.api.post<CandyTickets>('candy/tickets', {});
    if (reply.ok) this.stock.push(...reply.body.tickets);
  }

  take(): CandyTickets['tickets'][number] | undefined {
    void this.refill();
    return this.stock.shift();
  }
}
