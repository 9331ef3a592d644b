import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, ConsumeMessage } from 'amqplib';
import type { Log } from '../../observe/log';
import { withDeadline } from '../../outage';
import { type Responder, RETRY_DELAY_MS, type Stop, type Transport, type Worker } from '../transport';
import { WorkInHand } from '../work-in-hand';
import { RabbitCaller } from './caller';
import { RabbitLink, type Session } from './link';
import { RabbitPublisher } from './publisher';
import { Topology } from './topology';

const STOP_TIMEOUT_MS = 2000;

interface Consumption {
  /** Declares the queue and gives its name. */
  declare(channel: Channel): Promise<string>;
  readonly noAck: boolean;
  handle(message: ConsumeMessage, channel: Channel): Promise<void> | void;
}

/** The bus of the distributed mode. */
export class RabbitTransport implements Transport {
  private readonly topology: Topology;
  private readonly caller: RabbitCaller;
  private readonly publisher: RabbitPublisher;
  private readonly link: RabbitLink;

  private constructor(namespace: string, log: Log) {
    this.topology = new Topology(namespace);
    this.caller = new RabbitCaller(this.topology);
    this.publisher = new RabbitPublisher(this.topology);
    this.link = new RabbitLink(log, () => {
      this.caller.lose();
      this.publisher.lose();
    });
  }

  static async open(url: string, namespace: string, log: Log): Promise<RabbitTransport> {
    const transport = new RabbitTransport(namespace, log);
    await transport.link.keep((session) => transport.caller.setUp(session));
    await transport.link.keep((session) => transport.publisher.setUp(session));
    await transport.link.open(url);
    return transport;
  }

  async request(service: string, body: string, timeoutMs: number): Promise<string> {
    this.check();
    return this.caller.request(service, body, timeoutMs);
  }

  serve(service: string, responder: Responder): Promise<Stop> {
    return this.consume({
      declare: (channel) => this.topology.declareCalls(channel, service),
      // A call that dies with its replica must not run later, after its caller has been told that it failed.
      noAck: true,
      async handle({ content, properties }, channel) {
        const reply = await responder(content.toString());
        if (reply === undefined || typeof properties.replyTo !== 'string') return;
        const correlationId = String(properties.correlationId);
        channel.sendToQueue(properties.replyTo, Buffer.from(reply), { correlationId });
      },
    });
  }

  async enqueue(queue: string, body: string): Promise<void> {
    this.check();
    return this.publisher.enqueue(queue, body);
  }

  work(queue: string, concurrency: number, worker: Worker): Promise<Stop> {
    return this.consume({
      declare: async (channel) => {
        await channel.prefetch(concurrency);
        return (await this.topology.declareJobs(channel, queue)).queue;
      },
      noAck: false,
      async handle(message, channel) {
        try {
          await worker(message.content.toString());
        } catch {
          await sleep(RETRY_DELAY_MS);
          // Unlike `nack`, `reject` counts towards the delivery limit on every version of the broker.
          channel.reject(message, true);
          return;
        }
        channel.ack(message);
      },
    });
  }

  async depth(queue: string): Promise<number> {
    this.check();
    return this.publisher.depth(queue);
  }

  broadcast(topic: string, body: string): void {
    if (!this.link.isBlocked) this.publisher.broadcast(topic, body);
  }

  listen(topic: string, listener: (body: string) => void): Promise<Stop> {
    return this.consume({
      declare: async (channel) => {
        const { queue } = await channel.assertQueue('', { exclusive: true, autoDelete: true, durable: false });
        await channel.bindQueue(queue, await this.topology.declareBroadcasts(channel), topic);
        return queue;
      },
      noAck: true,
      handle: ({ content }) => listener(content.toString()),
    });
  }

  check(): void {
    this.link.check();
  }

  close(): Promise<void> {
    return this.link.close();
  }

  private async consume(consumption: Consumption): Promise<Stop> {
    const inHand = new WorkInHand();
    let active: { session: Session; channel: Channel; tag: string } | undefined;

    const receive = async (message: ConsumeMessage, channel: Channel): Promise<void> => {
      try {
        await consumption.handle(message, channel);
      } catch {
        // The channel has gone. The broker hands a job out again, and a caller has been told already.
      }
    };
    const setup = async (session: Session): Promise<void> => {
      const channel = await session.channel();
      const queue = await consumption.declare(channel);
      const tag = await session.consume(channel, queue, consumption.noAck, (message) => {
        void inHand.add(receive(message, channel));
      });
      active = { session, channel, tag };
    };
    const attempt = (step: Promise<unknown> | undefined): Promise<unknown> =>
      withDeadline(Promise.resolve(step), STOP_TIMEOUT_MS, 'broker').catch(() => undefined);

    await this.link.keep(setup);
    return async () => {
      this.link.forget(setup);
      await attempt(active?.channel.cancel(active.tag));
      await inHand.finished();
      await attempt(active?.session.release(active.channel));
    };
  }
}
