import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { backServices, pingCall, Problem, storageFullTopic, type StoragePart } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Blobs, Bus, Store } from '@wordmill/platform';

/** The replica that found storage full may have died since, so its word holds only until a few repeats are missed. */
const FULL_REPORT_MS = 20_000;

/** Finds out which parts of the system do not answer, and which have no room. */
@Injectable()
export class Readiness implements OnModuleInit {
  private readonly reportedFull = new Map<StoragePart, number>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Store) private readonly store: Store,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(storageFullTopic, ({ part, isFull }) => {
      this.reportedFull.set(part, isFull ? this.clock.now() : -Infinity);
    });
  }

  /** What has no room for writes, if anything. That leaves the system ready, since reading goes on. */
  get storageFull(): StoragePart[] | undefined {
    const parts = [...this.reportedFull].filter(([, at]) => this.clock.now() - at < FULL_REPORT_MS);
    return parts.length > 0 ? parts.map(([part]) => part) : undefined;
  }

  /** Throws a problem that names every part that is away. */
  async check(): Promise<void> {
    const probes = [
      this.store.ping(),
      this.blobs.ping(),
      ...backServices.map((service) => this.bus.call(pingCall(service), null)),
    ];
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
