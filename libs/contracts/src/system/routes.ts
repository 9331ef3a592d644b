import { z } from 'zod';
import { defineRoute } from '../core/route';
import { storagePartSchema } from './messages';

export const systemRoutes = {
  health: defineRoute({
    method: 'GET',
    path: '/healthz',
    tag: 'System',
    access: 'public',
    summary: 'Whether the gateway is alive',
    reply: z.object({
      status: z.literal('alive'),
      version: z.string(),
      keyRequired: z.boolean().describe('Whether `/v1` routes need the API key.'),
      publicUrl: z.string().optional().describe('The address for invitations and QR codes, if the host has set one.'),
      storageFull: z
        .array(storagePartSchema)
        .optional()
        .describe('What has no room for writes; absent while all is well.'),
    }),
    example: { reply: { status: 'alive', version: '1.0.0', keyRequired: false } },
  }),
  readiness: defineRoute({
    method: 'GET',
    path: '/readyz',
    tag: 'System',
    access: 'public',
    summary: 'Whether every service answers',
    description: 'The 503 lists what does not, in `away`.',
    reply: z.object({ status: z.literal('ready') }),
    errors: ['service-unavailable'],
    example: { reply: { status: 'ready' } },
  }),
  metrics: defineRoute({
    method: 'GET',
    path: '/metrics',
    tag: 'System',
    access: 'public',
    summary: 'Prometheus metrics of every service',
    produces: ['text/plain'],
    example: { reply: 'wordmill_job_queue_depth{queue="analysis"} 0\n' },
  }),
} as const;
