import { type CustomTransportStrategy, type MessageHandler, Server } from '@nestjs/microservices';
import {
  type BackService,
  type Call,
  callAbandonedTopic,
  type WorkQueue,
  parseInput,
  pingCall,
  Problem,
} from '@wordmill/contracts';
import type { Clock } from '@wordmill/kernel';
import { Gauge, Histogram } from 'prom-client';
import { isObservable, lastValueFrom } from 'rxjs';
import type { Log } from '../observe/log';
import { LATENCY_BUCKETS, type Metrics } from '../observe/metrics';
import { currentTrace, withTrace } from '../observe/trace';
import { unavailable } from '../outage';
import type { Settings } from '../settings/settings';
import type { Bus } from './bus';
import { seal, unseal } from './envelope';
import type { CallContext, Duty } from './handlers';
import type { Stop, Transport } from './transport';

type Handler = (data: unknown, context?: CallContext) => Promise<unknown>;

interface Surroundings {
  /** The services whose calls this process answers. */
  readonly services: readonly BackService[];
  readonly transport: Transport;
  readonly bus: Bus;
  readonly settings: Settings;
  readonly clock: Clock;
  readonly log: Log;
  readonly metrics: Metrics;
  /** Throws unless this process can do its work. */
  readonly checkReady: () => Promise<void>;
}

/**
 * The Nest transport of both modes. Nest's stock RabbitMQ server runs a call after its caller has given up, drops
 * replies on shutdown and stops in silence when its queue is deleted; this one sits on the `Transport` port instead.
 */
export class BusServer extends Server implements CustomTransportStrategy {
  private readonly calls = new Map<string, { call: Call; handler: Handler }>();
  private readonly jobs = new Map<string, { job: WorkQueue; concurrency: number; handler: Handler }>();
  private readonly abandonable = new Map<string, () => void>();
  private readonly stops: Stop[] = [];
  private readonly seconds: Histogram<'message' | 'outcome'>;

  constructor(private readonly around: Surroundings) {
    super();
    this.seconds = new Histogram({
      name: 'wordmill_message_seconds',
      help: 'Time spent on calls and jobs, by outcome: ok, or an error code.',
      labelNames: ['message', 'outcome'],
      buckets: LATENCY_BUCKETS,
      registers: [around.metrics],
    });
  }

  override addHandler(pattern: string, callback: MessageHandler, _isEvent?: boolean, extras?: { duty?: Duty }): void {
    const duty = extras?.duty;
    if (!duty) throw new Error(`Declare the handler of ${pattern} with @Answers or @Works.`);
    if (this.calls.has(pattern) || this.jobs.has(pattern)) throw new Error(`${pattern} has two handlers.`);
    const handler: Handler = async (data, context) => {
      const result: unknown = await callback(data, context);
      return isObservable(result) ? lastValueFrom(result) : result;
    };
    if ('call' in duty && !this.around.services.includes(duty.call.service)) {
      throw new Error(`${pattern} belongs to the ${duty.call.service}, which this process does not run.`);
    }
    if ('call' in duty) this.calls.set(pattern, { call: duty.call, handler });
    else this.jobs.set(pattern, { job: duty.job, concurrency: duty.concurrency(this.around.settings), handler });
  }

  listen(started: (error?: unknown) => void): void {
    this.start().then(() => started(), started);
  }

  /** Takes no more messages, and finishes those in hand. */
  async close(): Promise<void> {
    await Promise.all(this.stops.splice(0).map((stop) => stop()));
  }

  on(): never {
    throw new Error('The bus has no status events.');
  }

  unwrap(): never {
    throw new Error('The bus hides its transport.');
  }

  private async start(): Promise<void> {
    const { services, transport, checkReady } = this.around;
    if ([...this.calls.values()].some(({ call }) => call.abandonable)) {
      this.stops.push(await this.around.bus.subscribe(callAbandonedTopic, ({ id }) => this.abandonable.get(id)?.()));
    }
    for (const service of services) {
      const ping = pingCall(service);
      this.calls.set(ping.name, { call: ping, handler: () => checkReady().then(() => null) });
      this.stops.push(await transport.serve(service, (body) => this.answer(service, body)));
    }
    for (const [name, { job, concurrency, handler }] of this.jobs) {
      const work = async (body: string): Promise<void> => {
        const { trace, data } = unseal(body);
        await withTrace(trace, () => this.observe(name, () => handler(job.payload.parse(data))));
      };
      this.stops.push(await transport.work(job.queue, concurrency, work));
    }
    this.reportQueueDepth();
  }

  private async answer(service: BackService, body: string): Promise<string | undefined> {
    try {
      const { name = '', id, deadline = 0, trace, data } = unseal(body);
      if (this.around.clock.now() > deadline) return undefined;
      const entry = this.calls.get(name);
      if (!entry) throw unavailable(service, `does not know the call ${name}: its release differs`);
      const run = (): Promise<unknown> => {
        const request = parseInput(entry.call.request, data, 'request');
        if (id === undefined) return entry.handler(request, { deadline });
        return this.untilAbandoned(id, deadline, (signal) => entry.handler(request, { deadline, signal }));
      };
      return seal({ data: await withTrace(trace, () => this.observe(name, run)) }, 'answer-too-large');
    } catch (error) {
      const problem =
        error instanceof Problem ? error : new Problem('internal-error', `The ${service} failed; its log says why.`);
      return seal({ problem: problem.toJSON() });
    }
  }

  private async untilAbandoned(
    id: string,
    deadline: number,
    work: (signal: AbortSignal) => Promise<unknown>,
  ): Promise<unknown> {
    const { clock } = this.around;
    const stopper = new AbortController();
    const stop = (): void =>
      stopper.abort(new Problem('service-unavailable', 'The work was stopped: nobody waits for it.'));
    const cancel = clock.after(deadline - clock.now(), stop);
    this.abandonable.set(id, stop);
    try {
      return await work(stopper.signal);
    } catch (error) {
      throw stopper.signal.aborted ? stopper.signal.reason : error;
    } finally {
      cancel();
      this.abandonable.delete(id);
    }
  }

  private async observe(message: string, work: () => Promise<unknown>): Promise<unknown> {
    const { log } = this.around;
    const began = performance.now();
    let outcome = 'ok';
    try {
      return await work();
    } catch (err) {
      outcome = err instanceof Problem ? err.code : 'internal-error';
      if (!(err instanceof Problem)) log.error({ err, message }, 'a handler failed');
      throw err;
    } finally {
      const ms = performance.now() - began;
      this.seconds.observe({ message, outcome }, ms / 1000);
      log[currentTrace()?.followed ? 'info' : 'debug']({ message, outcome, ms: Math.round(ms) }, 'handled');
    }
  }

  private reportQueueDepth(): void {
    const { transport, metrics } = this.around;
    const queues = [...this.jobs.values()].map(({ job }) => job.queue);
    new Gauge({
      name: 'wordmill_job_queue_depth',
      help: 'Jobs that wait for a worker.',
      labelNames: ['queue'],
      registers: [metrics],
      async collect() {
        this.reset();
        await Promise.allSettled(queues.map(async (queue) => this.set({ queue }, await transport.depth(queue))));
      },
    });
  }
}
