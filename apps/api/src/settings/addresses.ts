import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Settings } from './settings';

const isAllInterfaces = (host: string) => host === '0.0.0.0' || host === '::';
const isLoopback = (host: string) => host === 'localhost' || host === '::1' || host.startsWith('127.');

function urlOn(host: string, { port, basePath }: Settings): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}${port === 80 ? '' : `:${port}`}${basePath}`;
}

export function localUrl(settings: Settings): string {
  const { host = '::' } = settings;
  return urlOn(isAllInterfaces(host) ? 'localhost' : host, settings);
}

/** Where other devices can reach this server. Only IPv4 is offered: somebody has to type it on a board. */
export function networkUrls(settings: Settings): string[] {
  const { host = '::' } = settings;
  if (!isAllInterfaces(host)) return isLoopback(host) ? [] : [urlOn(host, settings)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOn(address, settings));
}
