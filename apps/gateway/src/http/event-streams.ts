import type { OutgoingHttpHeaders } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { Problem } from '@wordmill/contracts';
import { Lifecycle } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { HttpSettings } from './http-settings';
import { whenOver } from './when-over';

const HEARTBEAT_MS = 15_000;
const MOST_BYTES_UNREAD = 1024 * 1024;
const STREAMS_PER_CLIENT_SHARE = 0.25;

/** One open stream of server-sent events. */
export interface EventStream {
  /** Aborts when the stream has ended: the client left, fell too far behind, or the gateway is stopping. */
  readonly closed: AbortSignal;
  /** Sends `data` as JSON. Does nothing once closed. */
  send(event: { readonly id?: number | string; readonly event?: string; readonly data: unknown }): void;
  end(): void;
}

/** Opens server-sent event streams, and holds them to their limits. */
@Injectable()
export class EventStreams {
  private readonly openByClient = new Map<string, number>();
  private total = 0;

  constructor(
    @Inject(HttpSettings) private readonly settings: HttpSettings,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  /** Takes over the reply, so do first whatever may be refused. The handler needs `@Res()`. */
  open(reply: FastifyReply): EventStream {
    const { ip } = reply.request;
    this.admit(ip);
    const response = reply.hijack().raw;
    const closer = new AbortController();
    const { stopping } = this.lifecycle;

    const write = (text: string): void => {
      if (closer.signal.aborted) return;
      if (response.writableLength > MOST_BYTES_UNREAD) response.destroy();
      else response.write(text);
    };
    const heartbeat = setInterval(() => write(': still here\n\n'), HEARTBEAT_MS);
    const end = (): void => {
      if (closer.signal.aborted) return;
      closer.abort();
      clearInterval(heartbeat);
      stopping.removeEventListener('abort', end);
      this.count(ip, -1);
      response.end();
    };

    response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      // Tells nginx to pass each event on at once.
      'x-accel-buffering': 'no',
    });
    response.flushHeaders();
    stopping.addEventListener('abort', end);
    whenOver(reply, end);
    if (stopping.aborted || reply.request.method === 'HEAD') end();

    return {
      closed: closer.signal,
      send: ({ id, event, data }) => {
        write(
          `${id === undefined ? '' : `id: ${id}\n`}${event ? `event: ${event}\n` : ''}data: ${JSON.stringify(data)}\n\n`,
        );
      },
      end,
    };
  }

  private admit(ip: string): void {
    const most = this.settings.WORDMILL_MAX_STREAMS;
    const share = Math.ceil(most * STREAMS_PER_CLIENT_SHARE);
    if ((this.openByClient.get(ip) ?? 0) >= share) {
      throw new Problem('rate-limited', `One address may hold ${share} event streams open. Close one, or poll.`);
    }
    if (this.total >= most) throw new Problem('rate-limited', `The gateway holds its limit of ${most} event streams.`);
    this.count(ip, 1);
  }

  private count(ip: string, change: number): void {
    const open = (this.openByClient.get(ip) ?? 0) + change;
    if (open === 0) this.openByClient.delete(ip);
    else this.openByClient.set(ip, open);
    this.total += change;
  }
}
