import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { Problem } from '@wordmill/contracts';
import type { HttpSettings } from './http-settings';

/** Names that nobody can register in the public DNS, and so cannot point at a visitor's own machine. */
function isPrivateName(name: string): boolean {
  return isIP(name) !== 0 || !name.includes('.') || /\.(localhost|local|internal|home\.arpa)$/.test(name);
}

/**
 * Refuses a request under a name that the host has not listed. Another site can point its own name at this machine
 * (DNS rebinding), and its pages then count as this origin. With an API key that gains them nothing.
 */
export function checkHost({ host = '' }: IncomingHttpHeaders, settings: HttpSettings): void {
  const { WORDMILL_API_KEY, WORDMILL_ALLOWED_HOSTS, WORDMILL_PUBLIC_URL = '' } = settings;
  if (WORDMILL_API_KEY !== undefined && WORDMILL_ALLOWED_HOSTS.length === 0) return;
  const name = host.toLowerCase().replace(/:\d*$|[[\]]/g, '');
  if (isPrivateName(name) || WORDMILL_ALLOWED_HOSTS.includes(name) || URL.parse(WORDMILL_PUBLIC_URL)?.hostname === name)
    return;
  throw new Problem('forbidden-host', `This server does not answer as "${name}". Add it to WORDMILL_ALLOWED_HOSTS.`);
}

/** Refuses a request that another site's page made through a visitor's browser. Following a link is no such request. */
export function checkOrigin(headers: IncomingHttpHeaders, { WORDMILL_CORS_ORIGINS }: HttpSettings): void {
  const { origin, host, 'sec-fetch-site': site, 'sec-fetch-dest': destination } = headers;
  const isAllowed =
    origin === undefined
      ? site === undefined || site === 'same-origin' || site === 'none' || destination === 'document'
      : WORDMILL_CORS_ORIGINS.includes(origin) ||
        site === 'same-origin' ||
        URL.parse(origin)?.host === host?.toLowerCase();
  if (isAllowed) return;
  const who = origin === undefined ? 'other sites' : origin;
  throw new Problem('forbidden-origin', `Pages of ${who} may not use this server, unless in WORDMILL_CORS_ORIGINS.`);
}
