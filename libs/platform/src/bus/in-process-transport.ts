import { EventEmitter } from 'node:events';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { ArrayQueue, LinkedQueue } from '@wordmill/kernel';
import { unavailable, withDeadline } from '../outage';
import { DELIVERY_LIMIT, type Responder, RETRY_DELAY_MS, type Stop, type Transport, type Worker } from './transport';
import { WorkInHand } from './work-in-hand';

interface Delivery {
  readonly body: string;
  readonly attempt: number;
}

interface Consumer {
  readonly concurrency: number;
  readonly worker: Worker;
  readonly inHand: WorkInHand;
}

class JobQueue {
  readonly waiting = new ArrayQueue<Delivery>();
  readonly consumers = new Set<Consumer>();

  add(delivery: Delivery): void {
    this.waiting.add(delivery);
    this.dispatch();
  }

  dispatch(): void {
    for (const consumer of this.consumers) {
      while (consumer.inHand.size < consumer.concurrency && this.waiting.size > 0) {
        void consumer.inHand.add(this.deliver(consumer, this.waiting.remove())).then(() => this.dispatch());
      }
    }
  }

  private async deliver({ worker }: Consumer, { body, attempt }: Delivery): Promise<void> {
    await nextTurn();
    try {
      await worker(body);
    } catch {
      await sleep(RETRY_DELAY_MS);
      if (attempt < DELIVERY_LIMIT) this.waiting.add({ body, attempt: attempt + 1 });
    }
  }
}

/**
 * The bus of the one-process mode. Its queued jobs end with the process; that loses nothing, because the store is the
 * truth and stalled work is queued again from there.
 */
export class InProcessTransport implements Transport {
  private readonly replicas = new Map<string, LinkedQueue<Responder>>();
  private readonly queues = new Map<string, JobQueue>();
  private readonly topics = new EventEmitter().setMaxListeners(0);

  async request(service: string, body: string, timeoutMs: number): Promise<string> {
    const replicas = this.replicas.get(service);
    const responder = replicas?.poll();
    if (!replicas || !responder) throw unavailable(service, 'is not running');
    replicas.add(responder);
    const reply = await withDeadline(responder(body), timeoutMs, service);
    if (reply === undefined) throw unavailable(service, 'gave no answer');
    return reply;
  }

  serve(service: string, responder: Responder): Promise<Stop> {
    const replicas = this.replicas.get(service) ?? new LinkedQueue<Responder>();
    const inHand = new WorkInHand();
    const tracked: Responder = (body) => {
      const reply = responder(body);
      void inHand.add(reply.then(() => undefined));
      return reply;
    };
    replicas.add(tracked);
    this.replicas.set(service, replicas);
    return Promise.resolve(async () => {
      for (let left = replicas.size; left > 0; left--) {
        const replica = replicas.remove();
        if (replica !== tracked) replicas.add(replica);
      }
      await inHand.finished();
    });
  }

  enqueue(queue: string, body: string): Promise<void> {
    this.queue(queue).add({ body, attempt: 1 });
    return Promise.resolve();
  }

  work(queue: string, concurrency: number, worker: Worker): Promise<Stop> {
    const jobs = this.queue(queue);
    const consumer = { concurrency, worker, inHand: new WorkInHand() };
    jobs.consumers.add(consumer);
    jobs.dispatch();
    return Promise.resolve(async () => {
      jobs.consumers.delete(consumer);
      await consumer.inHand.finished();
    });
  }

  depth(queue: string): Promise<number> {
    return Promise.resolve(this.queue(queue).waiting.size);
  }

  broadcast(topic: string, body: string): void {
    setImmediate(() => this.topics.emit(topic, body));
  }

  listen(topic: string, listener: (body: string) => void): Promise<Stop> {
    this.topics.on(topic, listener);
    return Promise.resolve(() => {
      this.topics.off(topic, listener);
      return Promise.resolve();
    });
  }

  check(): void {
    // There is no broker to lose.
  }

  close(): Promise<void> {
    this.topics.removeAllListeners();
    return Promise.resolve();
  }

  private queue(name: string): JobQueue {
    const queue = this.queues.get(name) ?? new JobQueue();
    this.queues.set(name, queue);
    return queue;
  }
}
