import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { metricsTopics } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Bus, Metrics, REPLICA } from '@wordmill/platform';
import { AggregatorRegistry } from 'prom-client';

const GATHER_MS = 300;
// A busy replica misses one gathering now and then; its last figures stand in for a while.
const KEPT_MS = 60_000;

/** Gathers every replica's metrics over the bus, so that the one published port is enough to watch them all. */
@Injectable()
export class AllMetrics implements OnModuleInit {
  private readonly offers = new Map<string, { at: number; metrics: object[] }>();
  private gathering: Promise<string> | undefined;

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Metrics) private readonly own: Metrics,
    @Inject(Clock) private readonly clock: Clock,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(metricsTopics.offered, ({ replica, metrics }) => {
      if (replica !== REPLICA && this.gathering) this.offers.set(replica, { at: this.clock.now(), metrics });
    });
  }

  /** In Prometheus's text format. Scrapes that overlap share one gathering. */
  text(): Promise<string> {
    this.gathering ??= this.gather().finally(() => (this.gathering = undefined));
    return this.gathering;
  }

  private async gather(): Promise<string> {
    this.bus.broadcast(metricsTopics.wanted, { asker: REPLICA });
    await sleep(GATHER_MS);
    for (const [replica, { at }] of this.offers) if (this.clock.now() - at > KEPT_MS) this.offers.delete(replica);
    const others = [...this.offers.values()].map(({ metrics }) => metrics);
    return AggregatorRegistry.aggregate([await this.own.getMetricsAsJSON(), ...others]).metrics();
  }
}
