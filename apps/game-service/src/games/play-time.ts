import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { gameCollections } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { defineCollection, Lifecycle, Store } from '@wordmill/platform';
import { runningClocks } from './records';

const BEAT_MS = 1000;
/** A longer silence is an outage. A process that has just started needs less proof: it was away itself. */
const OUTAGE_MS = { running: 2500, starting: 1250 } as const;
/** Less than an outage, so that no replica goes by a figure which another has since raised. */
const FRESH_MS = 1500;

/** Since `epoch`, no game-service was running for `down` milliseconds in all. One last was at `beat`. */
type Uptime = Readonly<{ epoch: number; beat: number; down: number }>;

const uptime = defineCollection<Uptime>(gameCollections.uptime);

/**
 * The time that games' clocks run by: the real time less every outage. The replicas beat on one record while any clock
 * runs, and the first beat after a silence adds it to the outages, so that one write stops every game's clock.
 */
@Injectable()
export class PlayTime implements OnModuleInit {
  private known: Uptime | undefined;
  private beating: Promise<Uptime> | undefined;

  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  onModuleInit(): void {
    this.lifecycle.every(BEAT_MS, "keeping the games' time", async () => {
      if ((await this.store.list(runningClocks, { limit: 1 })).length > 0) await this.beat();
    });
  }

  async now(): Promise<{ playTime: number; epoch: number }> {
    const isFresh = ({ beat }: Uptime): boolean => this.clock.now() - beat < FRESH_MS;
    const known = this.known && isFresh(this.known) ? this.known : await this.beat();
    // An outage that began while this beat was being saved is not in `down` yet.
    return { playTime: (isFresh(known) ? this.clock.now() : known.beat) - known.down, epoch: known.epoch };
  }

  private beat(): Promise<Uptime> {
    const outage = this.known ? OUTAGE_MS.running : OUTAGE_MS.starting;
    const next = (last: Uptime | undefined): Uptime => {
      const now = this.clock.now();
      const { epoch = now, beat = now, down = 0 } = last ?? {};
      return { epoch, beat: Math.max(beat, now), down: down + (now - beat > outage ? now - beat : 0) };
    };
    return (this.beating ??= this.store
      .update(uptime, 'service', next)
      .then((saved) => (this.known = saved!))
      .finally(() => (this.beating = undefined)));
  }
}
