import { Readable } from 'node:stream';
import { Inject, Injectable } from '@nestjs/common';
import {
  type BookSelection,
  LONGEST_PATIENCE_MS,
  Problem,
  researchCalls,
  type ResearchOutcome,
  type ResearchQuestion,
} from '@wordmill/contracts';
import { Blobs, Bus, Lifecycle } from '@wordmill/platform';
import type { FastifyReply } from 'fastify';
import { asDownload } from '../http/download';

type Inquiry = ResearchQuestion & BookSelection & Readonly<{ wait: number }>;
type Answer = Exclude<ResearchOutcome, { status: 'working' }>;

/** Even `wait=0` gives a novel the moment that it needs. */
const LEAST_PATIENCE_MS = 250;

/** The sheet is a document of its own: it runs nothing and fetches nothing. */
const SHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'";

function describe(reply: FastifyReply, inquiry: Inquiry): void {
  const subject = inquiry.books?.length === 1 && inquiry.prefix === undefined ? inquiry.books[0]! : 'corpus';
  const stem = `${subject.replace(/\.\w{1,5}$/, '')}-${inquiry.kind}`;
  if (inquiry.kind === 'sheet') {
    asDownload(reply, `${stem}.html`, 'text/html', true).header('content-security-policy', SHEET_POLICY);
  } else if (inquiry.format === 'csv') {
    asDownload(reply, `${stem}.csv`, 'text/csv');
  } else {
    asDownload(reply, `${stem}.json`, 'application/json', !('limit' in inquiry && inquiry.limit === 'all'));
  }
}

/** Puts questions to the workers, and passes on their answers without reading them. */
@Injectable()
export class Inquiries {
  constructor(
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  async answer(inquiry: Inquiry, reply: FastifyReply): Promise<void> {
    const answer = await this.waitFor(inquiry, reply);
    describe(reply, inquiry);
    if (answer.status === 'answered') await reply.send(answer.body);
    else
      await reply.header('content-length', answer.blob.size).send(Readable.from(this.blobs.stream(answer.blob.hash)));
  }

  private async waitFor({ books, prefix, wait, ...question }: Inquiry, reply: FastifyReply): Promise<Answer> {
    const deadline = Date.now() + 1000 * wait;
    for (;;) {
      const patienceMs = Math.max(LEAST_PATIENCE_MS, Math.min(LONGEST_PATIENCE_MS, deadline - Date.now()));
      const outcome = await this.bus.call(researchCalls.ask, { question, selection: { books, prefix }, patienceMs });
      if (outcome.status !== 'working') return outcome;
      if (Date.now() < deadline && !reply.raw.destroyed && !this.lifecycle.stopping.aborted) continue;

      const { progress } = outcome;
      reply.header('retry-after', 1);
      const state = `The workers are at step ${progress.done + 1} of ${progress.total} and will go on.`;
      throw new Problem('still-working', `${state} Ask again, or allow more seconds with "wait".`, { progress });
    }
  }
}
