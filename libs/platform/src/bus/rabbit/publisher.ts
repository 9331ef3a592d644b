import type { ConfirmChannel } from 'amqplib';
import { unavailable, withDeadline } from '../../outage';
import type { Session } from './link';
import type { Topology } from './topology';

const CONFIRM_TIMEOUT_MS = 5000;

/** Queues jobs and sends broadcasts. */
export class RabbitPublisher {
  private channel: ConfirmChannel | undefined;
  private readonly declared = new Map<string, Promise<unknown>>();
  private returns = 0;

  constructor(private readonly topology: Topology) {}

  async setUp(session: Session): Promise<void> {
    const channel = session.watch(await session.model.createConfirmChannel());
    channel.on('return', () => {
      this.returns++;
      this.declared.clear();
    });
    await this.topology.declareBroadcasts(channel);
    this.channel = channel;
  }

  lose(): void {
    this.channel = undefined;
    this.declared.clear();
  }

  enqueue(queue: string, body: string): Promise<void> {
    return this.use(async (channel) => {
      // The broker confirms a job whose queue was deleted too, but returns it first. Then it is sent again.
      for (let returnsBefore = -1; returnsBefore !== this.returns;) {
        returnsBefore = this.returns;
        if (!this.declared.has(queue)) this.declared.set(queue, this.topology.declareJobs(channel, queue));
        await this.declared.get(queue);
        await new Promise<void>((resolve, reject) => {
          const options = { persistent: true, mandatory: true };
          channel.sendToQueue(this.topology.jobs(queue), Buffer.from(body), options, (error: Error | null) =>
            error ? reject(error) : resolve(),
          );
        });
      }
    });
  }

  depth(queue: string): Promise<number> {
    return this.use(async (channel) => (await this.topology.declareJobs(channel, queue)).messageCount);
  }

  broadcast(topic: string, body: string): void {
    try {
      this.channel?.publish(this.topology.broadcasts, topic, Buffer.from(body));
    } catch {
      // The channel is closing; listeners catch up from the store.
    }
  }

  private async use<T>(work: (channel: ConfirmChannel) => Promise<T>): Promise<T> {
    if (!this.channel) throw unavailable('broker', 'cannot be reached');
    const done = work(this.channel).catch(() => {
      throw unavailable('broker', 'did not take the message');
    });
    return withDeadline(done, CONFIRM_TIMEOUT_MS, 'broker');
  }
}
