import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Problem } from '@wordmill/contracts';
import {
  Lifecycle,
  listenError,
  Log,
  provideSettings,
  Settings,
  wholeNumber,
  wholeNumberOrOff,
  withTrace,
} from '@wordmill/platform';
import type { z } from 'zod';
import { Access } from '../access/access';
import { HttpSettings } from '../http/http-settings';
import { LineAnswers } from './line-answers';
import { requestLineOf } from './line-conversation';

const DEFAULT_LINE_PORT = 5050;

const shape = {
  WORDMILL_LINE_PORT: wholeNumberOrOff(0, 65_535).optional(),
  WORDMILL_LINE_CONNECTIONS: wholeNumber(1, 100_000).default(2000),
  WORDMILL_LINE_IDLE_SECONDS: wholeNumber(1, 3600).default(30),
};

/** Where the line protocol listens, and its limits. */
type LineSettings = Readonly<z.output<z.ZodObject<typeof shape>>>;
const LineSettings = Symbol('LineSettings');
export const lineSettings = provideSettings(LineSettings, shape);

/** How long a client has to close its side after the answer. Closing at once could reset away an unread answer. */
const LINGER_MS = 5000;
const RATE_WINDOW_MS = 60_000;

/** The TCP side of the line protocol: one request, one answer, then a half-close. */
@Injectable()
export class LineServer implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.accept(socket));
  /** Connections that wait for their client and not for an answer, oldest first. */
  private readonly idle = new Map<Socket, NodeJS.Timeout>();
  private readonly answering = new Set<Promise<string>>();
  private readonly connectsThisMinute = new Map<string | undefined, number>();

  constructor(
    @Inject(LineAnswers) private readonly answers: LineAnswers,
    @Inject(Access) private readonly access: Access,
    @Inject(LineSettings) private readonly limits: LineSettings,
    @Inject(Settings) private readonly settings: Settings,
    @Inject(HttpSettings) private readonly http: HttpSettings,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
    @Inject(Log) private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const chosen = this.limits.WORDMILL_LINE_PORT;
    if (chosen === 'off') return;
    const failure = await this.listen(chosen ?? DEFAULT_LINE_PORT);
    // Someone who never chose this port should not be kept from the rest of Wordmill by it.
    if (failure && chosen !== undefined) throw failure;
    let warning = failure && `The line protocol is off. ${failure.message}`;
    // The warning waits for the start, so that a start that fails prints nothing but its cause.
    this.lifecycle.every(RATE_WINDOW_MS, 'tending the line protocol', () => {
      if (warning) this.log.warn(warning);
      warning = undefined;
      this.connectsThisMinute.clear();
      return Promise.resolve();
    });
    this.lifecycle.stopping.addEventListener('abort', () => this.server.close());
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.allSettled(this.answering);
    // The answers are written just after they settle.
    await nextTurn();
  }

  private async listen(port: number): Promise<Error | undefined> {
    const host = this.settings.HOST;
    try {
      await once(this.server.listen({ host, port, backlog: this.limits.WORDMILL_LINE_CONNECTIONS }), 'listening');
    } catch (error) {
      return listenError(error, host, port, 'WORDMILL_LINE_PORT');
    }
    this.server.on('error', (err) => this.log.error({ err }, 'the line protocol could not take a connection'));
    if (port === 0) this.log.info({ port: (this.server.address() as AddressInfo).port }, 'listening for lines');
    return undefined;
  }

  private accept(socket: Socket): void {
    // A client that resets its connection has lost only its own answer.
    socket.on('error', () => undefined).on('close', () => this.stopWaiting(socket));
    if (this.idle.size + this.answering.size >= this.limits.WORDMILL_LINE_CONNECTIONS) {
      // The longest idle gives way, so that silent clients cannot lock the others out.
      const [dropped = socket] = this.idle.keys();
      this.drop(dropped);
      if (dropped === socket) return;
    }
    this.waitFor(socket, this.limits.WORDMILL_LINE_IDLE_SECONDS * 1000);
    void withTrace({ requestId: randomUUID() }, async () => {
      const answer = await this.converse(socket).catch((error: unknown) => this.answers.refusal(error, socket));
      if (socket.destroyed) return;
      socket.end(answer).resume();
      this.waitFor(socket, LINGER_MS);
    });
  }

  private async converse(socket: Socket): Promise<string> {
    this.countConnect(socket.remoteAddress);
    const line = await requestLineOf(socket, this.access);
    if (line === undefined) return '';
    this.stopWaiting(socket);
    const answer = this.answers.answer(line);
    this.answering.add(answer);
    return answer.finally(() => this.answering.delete(answer));
  }

  private countConnect(address: string | undefined): void {
    const most = this.http.WORDMILL_RATE_LIMIT;
    if (most === 'off') return;
    const connects = (this.connectsThisMinute.get(address) ?? 0) + 1;
    this.connectsThisMinute.set(address, connects);
    if (connects > most) throw new Problem('rate-limited', `One address may send ${most} lines a minute.`);
  }

  // A deadline, not a time-out on silence, which a client could put off for ever a byte at a time.
  private waitFor(socket: Socket, ms: number): void {
    this.stopWaiting(socket);
    this.idle.set(
      socket,
      setTimeout(() => this.drop(socket), ms),
    );
  }

  private stopWaiting(socket: Socket): void {
    clearTimeout(this.idle.get(socket));
    this.idle.delete(socket);
  }

  private drop(socket: Socket): void {
    this.stopWaiting(socket);
    socket.destroy();
  }
}
