/** Stops taking messages, and resolves when those in hand are finished. */
export type Stop = () => Promise<void>;

/** Answers a request; `undefined` sends no reply. It must not throw. */
export type Responder = (body: string) => Promise<string | undefined>;

/** Does a job. If it throws, the job is delivered again, up to `DELIVERY_LIMIT` times in all. */
export type Worker = (body: string) => Promise<void>;

export const DELIVERY_LIMIT = 5;
/** A failed job is held this long before it goes back, so that a short outage does not use up its deliveries. */
export const RETRY_DELAY_MS = 300;

/** Carries text between services. It throws `service-unavailable` and never waits without end. */
export interface Transport {
  /** Asks one replica of a service. A request that was not taken up in time is dropped. */
  request(service: string, body: string, timeoutMs: number): Promise<string>;
  serve(service: string, responder: Responder): Promise<Stop>;

  /** Resolves once the job is safely queued, even if no worker has started yet. */
  enqueue(queue: string, body: string): Promise<void>;
  work(queue: string, concurrency: number, worker: Worker): Promise<Stop>;
  /** How many jobs wait for a worker. */
  depth(queue: string): Promise<number>;

  /** Tells every listener, this process's included. Lost when the broker is away. */
  broadcast(topic: string, body: string): void;
  listen(topic: string, listener: (body: string) => void): Promise<Stop>;

  /** Throws while the broker is away. */
  check(): void;
  close(): Promise<void>;
}
