import type { Channel } from 'amqplib';
import { DELIVERY_LIMIT } from '../transport';

const DEAD_JOBS_KEPT = 1000;

/** The queues and the exchange of one installation. Each `declare…` gives the name it declared. */
export class Topology {
  constructor(private readonly namespace: string) {}

  get broadcasts(): string {
    return `${this.namespace}.broadcasts`;
  }

  calls(service: string): string {
    return `${this.namespace}.calls.${service}`;
  }

  jobs(queue: string): string {
    return `${this.namespace}.jobs.${queue}`;
  }

  /**
   * The queue goes with its last consumer, so a call to a service that is down comes back at once instead of timing
   * out. It is durable only because RabbitMQ 4.3 refuses a transient queue that is not exclusive.
   */
  async declareCalls(channel: Channel, service: string): Promise<string> {
    return (await channel.assertQueue(this.calls(service), { durable: true, autoDelete: true })).queue;
  }

  async declareJobs(channel: Channel, queue: string): Promise<{ queue: string; messageCount: number }> {
    const dead = `${this.namespace}.dead-jobs`;
    await channel.assertQueue(dead, { durable: true, maxLength: DEAD_JOBS_KEPT });
    return channel.assertQueue(this.jobs(queue), {
      durable: true,
      deadLetterExchange: '',
      deadLetterRoutingKey: dead,
      // The broker counts returns, not deliveries.
      arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': DELIVERY_LIMIT - 1 },
    });
  }

  async declareBroadcasts(channel: Channel): Promise<string> {
    return (await channel.assertExchange(this.broadcasts, 'direct', { durable: true })).exchange;
  }
}
