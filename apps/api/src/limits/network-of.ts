import ipaddr from 'ipaddr.js';

/** The client's address as a key for limits. One IPv6 client may own a whole /64. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return 'unknown';
  const parsed = ipaddr.process(address);
  return parsed.toByteArray().slice(0, 8).join('.');
}
