import type { z } from 'zod';

/** The services that answer calls. */
export const backServices = ['dictionary-service', 'game-service', 'analysis-worker', 'cipher-service'] as const;
export type BackService = (typeof backServices)[number];

/** A question to one replica of a service, answered within a time-out or not at all. */
export interface Call<Request extends z.ZodType = z.ZodType, Reply extends z.ZodType = z.ZodType> {
  readonly service: BackService;
  readonly name: string;
  /** Parsed by the service, so it must accept its own output after a trip through JSON. */
  readonly request: Request;
  readonly reply: Reply;
  /** 5 seconds unless given. */
  readonly timeoutMs?: number;
  /** Long work that changes nothing. Its handler's `signal` aborts when the client behind it has gone. */
  readonly abandonable?: boolean;
}

/** Durable work on a queue of its own. It is delivered at least once. */
export interface WorkQueue<Payload extends z.ZodType = z.ZodType> {
  readonly queue: string;
  readonly payload: Payload;
}

/** News for every replica that listens. It may be lost. */
export interface Topic<Payload extends z.ZodType = z.ZodType> {
  readonly topic: string;
  readonly payload: Payload;
}

/** What a call's handler receives. */
export type RequestOf<C extends Call> = z.output<C['request']>;
/** What a call's handler answers. */
export type ReplyOf<C extends Call> = z.output<C['reply']>;
/** What a job or a broadcast carries. */
export type PayloadOf<M extends WorkQueue | Topic> = z.output<M['payload']>;

export function defineCall<Request extends z.ZodType, Reply extends z.ZodType>(
  call: Call<Request, Reply>,
): Call<Request, Reply> {
  return call;
}

export function defineQueue<Payload extends z.ZodType>(queue: WorkQueue<Payload>): WorkQueue<Payload> {
  return queue;
}

export function defineTopic<Payload extends z.ZodType>(topic: Topic<Payload>): Topic<Payload> {
  return topic;
}
