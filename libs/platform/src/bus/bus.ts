import { randomUUID } from 'node:crypto';
import {
  type Call,
  callAbandonedTopic,
  type WorkQueue,
  type PayloadOf,
  Problem,
  type ReplyOf,
  type Topic,
} from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import type { z } from 'zod';
import type { Log } from '../observe/log';
import { currentTrace, withTrace } from '../observe/trace';
import { unavailable } from '../outage';
import { seal, unseal } from './envelope';
import type { Stop, Transport } from './transport';

const DEFAULT_TIMEOUT_MS = 5000;
/** A call is late when half its time has gone. */
export const MOST_LATE_CALLS = 128;

type Sent = Readonly<{ at: number }>;

/** How a service speaks to the others. Messages go as JSON in both modes, and carry blob references, never books. */
export class Bus {
  /** By the name of the call, the oldest first. */
  private readonly unanswered = new Map<string, Set<Sent>>();

  constructor(
    private readonly transport: Transport,
    private readonly log: Log,
    private readonly clock: Clock,
  ) {}

  /** The reply to a call. Throws the handler's `Problem`, or `service-unavailable` within the call's time-out. */
  async call<C extends Call>(call: C, request: z.input<C['request']>): Promise<ReplyOf<C>> {
    const { service, name, timeoutMs = DEFAULT_TIMEOUT_MS } = call;
    const [trace, sent] = [currentTrace(), { at: this.clock.now() }];
    const unanswered = this.admit(call, sent.at - timeoutMs / 2);
    const id = call.abandonable ? randomUUID() : undefined;
    const body = seal({ name, id, deadline: sent.at + timeoutMs, trace, data: request });
    unanswered.add(sent);
    const reply = this.transport.request(service, body, timeoutMs).finally(() => unanswered.delete(sent));
    if (id) trace?.whenOver?.(() => unanswered.has(sent) && this.broadcast(callAbandonedTopic, { id }));
    const { data, problem } = unseal(await reply);
    if (problem) throw Problem.from(problem);
    return data as ReplyOf<C>;
  }

  /** Behind so many that are late a call would only time out, so it is refused at once, and adds nothing to the load. */
  private admit({ service, name }: Call, lateBefore: number): Set<Sent> {
    const unanswered = this.unanswered.get(name) ?? new Set();
    this.unanswered.set(name, unanswered);
    let late = 0;
    for (const { at } of unanswered) {
      if (at >= lateBefore) break;
      if (++late === MOST_LATE_CALLS) throw unavailable(service, 'is overloaded with requests of this kind');
    }
    return unanswered;
  }

  /** Queues a job. The queue is only a hint: record in the store what has to be done, and queue it again if it stalls. */
  async enqueue<J extends WorkQueue>(job: J, payload: z.input<J['payload']>): Promise<void> {
    await this.transport.enqueue(job.queue, seal({ trace: currentTrace(), data: payload }));
  }

  /** How many jobs wait for a worker. */
  depth(job: WorkQueue): Promise<number> {
    return this.transport.depth(job.queue);
  }

  /** Tells every replica that listens, this one included. It may be lost. */
  broadcast<T extends Topic>(topic: T, payload: z.input<T['payload']>): void {
    this.transport.broadcast(topic.topic, seal({ trace: currentTrace(), data: payload }));
  }

  /** Listens to a topic. Each subscription is a queue at the broker, so take one at start-up, not one a request. */
  subscribe<T extends Topic>(topic: T, listener: (payload: PayloadOf<T>) => Promise<void> | void): Promise<Stop> {
    const receive = async (body: string): Promise<void> => {
      const { trace, data } = unseal(body);
      await withTrace(trace, () => listener(topic.payload.parse(data) as PayloadOf<T>));
    };
    return this.transport.listen(topic.topic, (body) => {
      receive(body).catch((err: unknown) => this.log.warn({ err, topic: topic.topic }, 'a broadcast was not handled'));
    });
  }
}
