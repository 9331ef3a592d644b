import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { Controller, Inject, Req } from '@nestjs/common';
import { readCatalogue } from '@wordmill/books';
import {
  type AnswerOf,
  type Book,
  bookRoutes,
  type InputOf,
  libraryCalls,
  MAX_CATALOGUE_BYTES,
  Problem,
} from '@wordmill/contracts';
import { Bus } from '@wordmill/platform';
import type { FastifyRequest } from 'fastify';
import { readBody } from '../http/json-body';
import { Input, Serves } from '../http/serves';
import { cursorOfName, nameOfCursor } from './books.controller';
import { readFormFiles } from './form-files';
import { sentType, unlessJsonString } from './upload-body';

const { edit, importCatalogue, applyPattern, corpora, saveCorpus, removeCorpus, deleted, restore, purge } = bookRoutes;

/** So many full records fit in one message. */
const EDITS_A_CALL = 1000;

/** The file that was sent: the body, or the first file of a form. */
async function fileOf({ raw }: FastifyRequest): Promise<Buffer> {
  const [type, body] = [sentType(raw), await readBody(raw, MAX_CATALOGUE_BYTES)];
  if (!/^multipart\/form-data.*boundary=/is.test(type)) return buffer(unlessJsonString([body], type));
  const files: Promise<Buffer>[] = [];
  await readFormFiles(type, Readable.from([body]), () => async (content) => {
    files.push(buffer(content));
    await Promise.allSettled(files);
  });
  if (files.length !== 1) throw new Problem('malformed-request', 'The form must hold one file.');
  return files[0]!;
}

@Controller()
export class CatalogueController {
  constructor(@Inject(Bus) private readonly bus: Bus) {}

  @Serves(edit)
  edit(@Input() { params, body }: InputOf<typeof edit>): Promise<Book> {
    return this.bus.call(libraryCalls.editRecord, { ...params, ...body });
  }

  @Serves(importCatalogue)
  async importCatalogue(@Req() request: FastifyRequest): Promise<AnswerOf<typeof importCatalogue>> {
    const all = await readCatalogue(await fileOf(request));
    const unknown: string[] = [];
    for (let at = 0; at < all.length; at += EDITS_A_CALL) {
      const edits = all.slice(at, at + EDITS_A_CALL);
      unknown.push(...(await this.bus.call(libraryCalls.importRecords, { edits })).unknown);
    }
    return { updated: all.length - unknown.length, unknown };
  }

  @Serves(applyPattern)
  applyPattern(@Input() { body }: InputOf<typeof applyPattern>): Promise<AnswerOf<typeof applyPattern>> {
    return this.bus.call(libraryCalls.applyPattern, body);
  }

  @Serves(corpora)
  corpora(): Promise<AnswerOf<typeof corpora>> {
    return this.bus.call(libraryCalls.corpora, {});
  }

  @Serves(saveCorpus)
  async saveCorpus(@Input() { params, body }: InputOf<typeof saveCorpus>): Promise<AnswerOf<typeof saveCorpus>> {
    await this.bus.call(libraryCalls.saveCorpus, { ...params, choice: body });
    return { ...params, ...body };
  }

  @Serves(removeCorpus)
  async removeCorpus(@Input() { params }: InputOf<typeof removeCorpus>): Promise<void> {
    await this.bus.call(libraryCalls.saveCorpus, { ...params, choice: null });
  }

  @Serves(deleted)
  async deleted(@Input() { query }: InputOf<typeof deleted>): Promise<AnswerOf<typeof deleted>> {
    const { books, next } = await this.bus.call(libraryCalls.deleted, { after: nameOfCursor(query.cursor) });
    return { books, next: cursorOfName(next) };
  }

  @Serves(restore)
  restore(@Input() { params, query }: InputOf<typeof restore>): Promise<Book> {
    return this.bus.call(libraryCalls.restore, { ...params, ...query });
  }

  @Serves(purge)
  async purge(@Input() { params }: InputOf<typeof purge>): Promise<void> {
    await this.bus.call(libraryCalls.purge, params);
  }
}
