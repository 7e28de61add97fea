import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** The school's network: a loopback relay whose connections can be cut. */
export class Wire {
  private readonly links = new Set<{ device: Socket; server: Socket }>();
  private readonly relay = createServer((device) => this.link(device));

  private constructor(private readonly toPort: string) {}

  static async to(port: string): Promise<Wire> {
    const wire = new Wire(port);
    await once(wire.relay.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }), 'listening');
    return wire;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.relay.address() as AddressInfo).port}`;
  }

  /** At first only the way back fails, so answers are saved whose acknowledgements are lost. */
  async cut(): Promise<void> {
    const links = [...this.links];
    for (const { device, server } of links) server.unpipe(device);
    await sleep(400);
    for (const { device } of links) device.resetAndDestroy();
  }

  close(): void {
    this.relay.close();
    for (const { device } of this.links) device.destroy();
  }

  private link(device: Socket): void {
    const link = { device, server: connect(Number(this.toPort), '127.0.0.1') };
    const unlink = () => {
      this.links.delete(link);
      for (const socket of [device, link.server]) socket.destroy();
    };
    this.links.add(link);
    device.on('error', unlink).on('close', unlink);
    link.server.on('error', unlink);
    device.pipe(link.server).pipe(device);
  }
}
