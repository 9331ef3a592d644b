import { Inject, Injectable } from '@nestjs/common';
import { backServices, pingCall, Problem } from '@wordmill/contracts';
import { Bus, Store } from '@wordmill/platform';

/** Finds out which parts of the system do not answer. */
@Injectable()
export class Readiness {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Store) private readonly store: Store,
  ) {}

  /** Throws a problem that names every part that is away. */
  async check(): Promise<void> {
    const probes = [this.store.ping(), ...backServices.map((service) => this.bus.call(pingCall(service), null))];
    const failures = (await Promise.allSettled(probes)).flatMap((probe): unknown[] =>
      probe.status === 'rejected' ? [probe.reason] : [],
    );
    if (failures.length === 0) return;
    const problems = failures.filter((failure) => failure instanceof Problem);
    const away = new Set(problems.flatMap(({ extra }) => extra['away'] ?? []));
    throw new Problem('service-unavailable', [...new Set(problems.map(({ detail }) => detail))].join(' '), {
      away: [...away],
    });
  }
}
