import { systemRoutes } from '@wordmill/contracts';
import { useAnswer } from './use-query';

/** How others get to this Wordmill. */
export interface Sharing {
  /** An `hrefOf(…)` as a whole URL to send: at the public address, if the host has set one. */
  readonly urlOf: (href: string) => string;
  /** Whether that URL opens on this computer only. */
  readonly local: boolean;
}

export function useSharing(): Sharing {
  const { publicUrl } = useAnswer(systemRoutes.health, {}).data ?? {};
  const base = new URL(publicUrl ? `${publicUrl}/` : location.href);
  return {
    urlOf: (href) => new URL(href, base).href,
    local: /^(localhost|127\.[\d.]+|\[::1\])$/.test(base.hostname),
  };
}
