import { type Channel, type ChannelModel, connect, type ConsumeMessage, type RecoveringChannelModel } from 'amqplib';
import type { Log } from '../../observe/log';
import { errorMessage, unavailable, withDeadline } from '../../outage';

const HEARTBEAT_SECONDS = '10';
const CONNECT_TIMEOUT_MS = 5000;
const CLOSE_TIMEOUT_MS = 2000;

/** One connection's life. Whatever goes wrong on it ends it, so there is one way to recover: set it all up again. */
export class Session {
  /** While it is short of memory or disk, the broker keeps the connection but reads nothing from it. */
  isBlocked = false;
  private readonly released = new WeakSet<Channel>();

  constructor(
    readonly model: ChannelModel,
    private readonly log: Log,
  ) {
    model.on('blocked', (reason: string) => {
      this.isBlocked = true;
      log.warn(`RabbitMQ takes no messages: it is ${reason}`);
    });
    model.on('unblocked', () => {
      this.isBlocked = false;
      log.info('RabbitMQ takes messages again');
    });
  }

  /** A channel whose loss ends the session. */
  async channel(): Promise<Channel> {
    return this.watch(await this.model.createChannel());
  }

  watch<C extends Channel>(channel: C): C {
    channel.on('error', (error) => this.log.warn(`RabbitMQ closed a channel: ${errorMessage(error)}`));
    channel.on('close', () => {
      // Deferred, because a closing connection closes its channels first.
      if (!this.released.has(channel)) setImmediate(() => this.end());
    });
    return channel;
  }

  /** Consumes a queue. The broker cancels a consumer whose queue is deleted, and that too ends the session. */
  async consume(
    channel: Channel,
    queue: string,
    noAck: boolean,
    receive: (message: ConsumeMessage) => void,
  ): Promise<string> {
    const consumer = await channel.consume(queue, (message) => (message ? receive(message) : this.end()), { noAck });
    return consumer.consumerTag;
  }

  /** Closes a channel on purpose, after everything written to it has left. */
  async release(channel: Channel): Promise<void> {
    this.released.add(channel);
    await channel.close();
  }

  end(): void {
    this.model.close().catch(() => undefined);
  }
}

/** Declares and consumes what one user of the link needs. It runs again on every new connection. */
export type Setup = (session: Session) => Promise<void>;

/** A connection to RabbitMQ that comes back by itself. Opening it succeeds even while the broker is away. */
export class RabbitLink {
  private readonly setups = new Set<Setup>();
  private session: Session | undefined;
  private connection: RecoveringChannelModel | undefined;
  private lastFailure: string | undefined;

  constructor(
    private readonly log: Log,
    private readonly onLoss: () => void,
  ) {}

  get isBlocked(): boolean {
    return this.session?.isBlocked ?? false;
  }

  /** Throws unless the broker takes messages. */
  check(): void {
    if (!this.session) throw unavailable('broker', 'cannot be reached');
    if (this.session.isBlocked) throw unavailable('broker', 'is short of memory or disk, and takes no messages');
  }

  /** Resolves after the first attempt, whichever way it went. */
  async open(url: string): Promise<void> {
    const address = new URL(url);
    if (!address.searchParams.has('heartbeat')) address.searchParams.set('heartbeat', HEARTBEAT_SECONDS);
    const connection = await connect(address.href, {
      noDelay: true,
      timeout: CONNECT_TIMEOUT_MS,
      recovery: { waitForConnect: false, maxDelay: 2000, setup: (model: ChannelModel) => this.setUp(model) },
    });
    this.connection = connection;
    connection.on('error', () => undefined);
    connection.on('disconnect', (error) => this.lose(error));
    connection.on('connect-failed', (error) => this.lose(error));
    await new Promise((resolve) => connection.once('connect', resolve).once('connect-failed', resolve));
  }

  /** Runs a setup now, if connected, and on every later connection. */
  async keep(setup: Setup): Promise<void> {
    this.setups.add(setup);
    const { session } = this;
    if (session) await setup(session).catch(() => session.end());
  }

  forget(setup: Setup): void {
    this.setups.delete(setup);
  }

  async close(): Promise<void> {
    this.session = undefined;
    if (this.connection) await withDeadline(this.connection.close(), CLOSE_TIMEOUT_MS, 'broker').catch(() => undefined);
    this.onLoss();
  }

  private async setUp(model: ChannelModel): Promise<void> {
    const session = new Session(model, this.log);
    // A set is iterated live, so a setup that is added meanwhile is run too.
    for (const setup of this.setups) await setup(session);
    this.session = session;
    if (this.lastFailure !== undefined) this.log.info('RabbitMQ is back');
    this.lastFailure = undefined;
  }

  private lose(error: Error): void {
    this.session = undefined;
    this.onLoss();
    const failure = errorMessage(error);
    if (failure !== this.lastFailure) this.log.warn(`RabbitMQ is away, and will be tried again: ${failure}`);
    this.lastFailure = failure;
  }
}
