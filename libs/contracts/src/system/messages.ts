import { z } from 'zod';
import { type BackService, type Call, defineCall, defineTopic } from '../core/messages';

const nothing = z.null();

/** Answered by a replica of the service that can reach the store. */
export function pingCall(service: BackService): Call<typeof nothing, typeof nothing> {
  return defineCall({ service, name: `${service}.ping`, request: nothing, reply: nothing, timeoutMs: 3000 });
}

/** A gateway asks every replica for its metrics, so that one scrape covers the whole system. */
export const metricsTopics = {
  wanted: defineTopic({ topic: 'metrics.wanted', payload: z.object({ asker: z.string() }) }),
  offered: defineTopic({
    topic: 'metrics.offered',
    payload: z.object({ replica: z.string(), metrics: z.array(z.looseObject({ name: z.string() })) }),
  }),
} as const;

export const storagePartSchema = z.enum(['store', 'blobs']);
/** Records, or the files of books. */
export type StoragePart = z.infer<typeof storagePartSchema>;

/** A replica has found storage full, and repeats so every few seconds until it finds room again. */
export const storageFullTopic = defineTopic({
  topic: 'storage.full',
  payload: z.object({ part: storagePartSchema, isFull: z.boolean() }),
});

/** Nobody waits for this call any more. */
export const callAbandonedTopic = defineTopic({ topic: 'call.abandoned', payload: z.object({ id: z.string() }) });
