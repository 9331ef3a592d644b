import type { Channel, Message } from 'amqplib';
import { unavailable, withDeadline } from '../../outage';
import type { Session } from './link';
import type { Topology } from './topology';

const DIRECT_REPLIES = 'amq.rabbitmq.reply-to';

interface Waiting {
  readonly service: string;
  readonly resolve: (reply: string) => void;
  readonly reject: (error: Error) => void;
}

/** Sends calls and matches the replies to them. */
export class RabbitCaller {
  private readonly waiting = new Map<string, Waiting>();
  private channel: Channel | undefined;
  private sent = 0;

  constructor(private readonly topology: Topology) {}

  async setUp(session: Session): Promise<void> {
    const channel = await session.channel();
    channel.on('return', (message: Message) => {
      const call = this.callOf(message);
      call?.reject(unavailable(call.service, 'is not running'));
    });
    await session.consume(channel, DIRECT_REPLIES, true, (reply) => {
      this.callOf(reply)?.resolve(reply.content.toString());
    });
    this.channel = channel;
  }

  /** Replies come only on the channel that asked, so with it gone nobody needs to wait. */
  lose(): void {
    this.channel = undefined;
    for (const { reject } of this.waiting.values()) reject(unavailable('broker', 'was lost during the call'));
  }

  async request(service: string, body: string, timeoutMs: number): Promise<string> {
    const correlationId = String(++this.sent);
    const options = { correlationId, replyTo: DIRECT_REPLIES, expiration: timeoutMs, mandatory: true };
    const reply = new Promise<string>((resolve, reject) => {
      this.waiting.set(correlationId, { service, resolve, reject });
      try {
        this.channel!.sendToQueue(this.topology.calls(service), Buffer.from(body), options);
      } catch {
        reject(unavailable('broker', 'cannot be reached'));
      }
    });
    try {
      return await withDeadline(reply, timeoutMs, service);
    } finally {
      this.waiting.delete(correlationId);
    }
  }

  private callOf({ properties }: Message): Waiting | undefined {
    return this.waiting.get(String(properties.correlationId));
  }
}
