import { createReadStream } from 'node:fs';
import { Inject, Injectable } from '@nestjs/common';
import type { BookText, JobRecord } from '@wordmill/contracts';
import { type FormatRefusal, prepareText } from '@wordmill/formats';
import { ok, type Result } from '@wordmill/kernel';
import { Blobs } from '@wordmill/platform';
import { WorkFolders } from './work-folders';

const PIECE_BYTES = 2 ** 20;

/** Turns an upload into UTF-8 text. Plain UTF-8 stays where it is; anything else becomes a new blob. */
@Injectable()
export class BookReader {
  constructor(
    @Inject(Blobs) private readonly blobs: Blobs,
    @Inject(WorkFolders) private readonly folders: WorkFolders,
  ) {}

  read({ upload, options, utf8 }: JobRecord, signal: AbortSignal): Promise<Result<BookText, FormatRefusal>> {
    const source = {
      size: upload.size,
      path: this.blobs.localPath(upload.hash),
      read: (start: number, end: number) => this.blobs.read(upload.hash, { start, end }),
    };
    return this.folders.use(async (folder) => {
      const prepared = await prepareText(source, { ...options, utf8, folder, signal });
      if (!prepared.ok) return prepared;
      const { file, start, end, language, format, encoding, notices } = prepared.value;
      const text =
        file === undefined
          ? upload
          : await this.blobs.put(createReadStream(file, { highWaterMark: PIECE_BYTES, signal }));
      return ok({ text, body: { start, end }, language, format, encoding, notices: [...notices] });
    });
  }
}
