import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import {
  type BookSelection,
  Problem,
  researchCalls,
  type ResearchOutcome,
  type ResearchQuestion,
  researchTopics,
} from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { Blobs, Bus, Lifecycle } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { asDownload } from '../http/download';

/** A question, its books, and how many seconds its asker will wait. */
export type Inquiry = ResearchQuestion & BookSelection & Readonly<{ wait: number }>;

/** How an answer is offered: the extension and media type of its file, and whether a browser shows it. */
export type Download = Readonly<{ extension: string; type: string; inline: boolean }>;

type Answer = Exclude<ResearchOutcome, { status: 'working' }>;

/** News that a run has ended may be lost, and its worker may have died. */
const ASK_AGAIN_MS = 1000;
const MOST_UNKNOWN_OPTIONS = 10;

function usualDownload(inquiry: Inquiry): Download {
  return 'format' in inquiry && inquiry.format === 'csv'
    ? { extension: 'csv', type: 'text/csv', inline: false }
    : { extension: 'json', type: 'application/json', inline: !('limit' in inquiry && inquiry.limit === 'all') };
}

function unknownOptionsOf({ request }: FastifyReply): string[] {
  const known = request.routeOptions.config.contract?.query?.shape ?? {};
  return Object.keys(request.query as object)
    .filter((option) => !Object.hasOwn(known, option))
    .slice(0, MOST_UNKNOWN_OPTIONS)
    .map((option) => option.slice(0, 100));
}

/** Puts questions to the workers, and passes on their answers without reading them. */
@Injectable()
export class Inquiries implements OnModuleInit {
  private readonly listeners = new Set<(endedRun: string) => void>();

  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.bus.subscribe(researchTopics.ended, ({ run }) => this.listeners.forEach((listener) => listener(run)));
  }

  /** Sends the answer as the reply. */
  async answer(inquiry: Inquiry, reply: FastifyReply, download = usualDownload(inquiry)): Promise<void> {
    const answer = await this.waitFor(inquiry, reply, unknownOptionsOf(reply));
    const subject = inquiry.books?.length === 1 && inquiry.prefix === undefined ? inquiry.books[0]! : 'corpus';
    asDownload(
      reply,
      `${subject.replace(/\.\w{1,5}(?=\/|$)/, '')}-${inquiry.kind}.${download.extension}`,
      download.type,
      download.inline,
    );
    if (answer.status === 'answered') await reply.send(answer.body);
    else
      await reply.header('content-length', answer.blob.size).send(Readable.from(this.blobs.stream(answer.blob.hash)));
  }

  /** The text of an answer that is known to be small, for a handler that goes on to give a reply of its own. */
  async text(inquiry: Inquiry, reply: FastifyReply): Promise<string> {
    const answer = await this.waitFor(inquiry, reply, []);
    return answer.status === 'answered' ? answer.body : (await this.blobs.readAll(answer.blob)).toString();
  }

  /** The one wait for a long question: it sleeps until the run ends, the caller goes or `wait` is over. */
  private async waitFor(inquiry: Inquiry, reply: FastifyReply, unknownOptions: string[]): Promise<Answer> {
    const { books, prefix, corpus, where, chapters, wait, ...question } = inquiry;
    const request = { question, selection: { books, prefix, corpus, where, chapters }, unknownOptions };
    const [caller, deadline, ended] = [randomUUID(), this.clock.now() + 1000 * wait, new Set<string>()];
    let [run, alarm]: [string?, AbortController?] = [];
    const wake = (): void => alarm?.abort();
    const listener = (key: string): void => {
      ended.add(key);
      if (key === run) wake();
    };
    this.listeners.add(listener);
    reply.raw.once('close', wake);
    try {
      for (;;) {
        ended.clear();
        const outcome = await this.bus.call(researchCalls.ask, request);
        if (outcome.status !== 'working') return outcome;
        ({ run } = outcome);
        this.bus.broadcast(researchTopics.waiting, { run, caller, hasGone: false });
        if (ended.has(run)) continue;

        const left = this.lifecycle.stopping.aborted ? 0 : deadline - this.clock.now();
        alarm = new AbortController();
        if (left > 0 && !reply.raw.destroyed) await this.clock.sleep(Math.min(left, ASK_AGAIN_MS), alarm.signal);
        if (reply.raw.destroyed) this.bus.broadcast(researchTopics.waiting, { run, caller, hasGone: true });
        else if (left > 0) continue;

        const { progress } = outcome;
        reply.header('retry-after', 1);
        const state = `The workers are at step ${progress.done + 1} of ${progress.total} and will go on.`;
        throw new Problem('still-working', `${state} Ask again, or allow more seconds with "wait".`, { progress });
      }
    } finally {
      this.listeners.delete(listener);
    }
  }
}
