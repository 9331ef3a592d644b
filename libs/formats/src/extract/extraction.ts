import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inMebibytes, type Limits } from '../limits';
import type { ReadingOptions } from '../options';
import type { Format, PlainText } from '../plain-text';
import { Refused } from '../refusal';
import type { Structure } from '../structure';
import { TextWriter } from './text-writer';

/** What the extractor is asked to do. */
export interface Task extends ReadingOptions {
  readonly path: string;
  readonly folder: string;
  readonly limits: Limits;
}

/** A text that lies in a file. */
export type Extracted = PlainText & Readonly<{ file: string }>;

/** What a document says besides its text. Its own lists of headings and pages replace those met in the text. */
export type Said = Partial<Pick<PlainText, 'record' | 'findings'> & Structure>;

/** One extraction: its scratch files, and what it has spent of its limits at every level of an archive. */
export class Extraction {
  private files = 0;
  private entries = 0;
  private unpackedBytes = 0;

  constructor(readonly task: Task) {}

  /** A new path in the scratch folder. No name from an archive ever becomes part of one. */
  newFile(): string {
    return join(this.task.folder, `extracted-${this.files++}`);
  }

  /** Writes to a new scratch file and gives its path. */
  async write(content: string | Buffer | AsyncIterable<string | Buffer>): Promise<string> {
    const file = this.newFile();
    await writeFile(file, content);
    return file;
  }

  /** Has a document's text written to a new scratch file. */
  async document(format: Format, write: (out: TextWriter) => Promise<Said>): Promise<Extracted & { isBlank: boolean }> {
    const file = this.newFile();
    const handle = await open(file, 'w');
    let [bytes, isBlank] = [0, true];
    const out = new TextWriter((text) => {
      isBlank &&= text.trim() === '';
      // Only entities can make a text so much longer than its file.
      if ((bytes += text.length) > this.task.limits.unpackedBytes) this.unpack(bytes);
      return handle.writeFile(text);
    });
    try {
      const { record, findings = [], ...own } = await write(out);
      return {
        file,
        format,
        encoding: 'utf-8',
        record,
        findings,
        structure: { ...(await out.finish()), ...own },
        isBlank,
      };
    } finally {
      await handle.close();
    }
  }

  /** Accounts for opening an archive of so many entries inside `depth` others. */
  open(depth: number, entries: number): void {
    const { limits } = this.task;
    if (depth >= limits.nesting) {
      throw new Refused('nested-too-deep', `Archives are nested more than the limit of ${limits.nesting} deep.`);
    }
    this.entries += entries;
    if (this.entries > limits.entries) {
      const limit = limits.entries.toLocaleString('en');
      throw new Refused('too-many-entries', `The archive holds more than the limit of ${limit} entries.`);
    }
  }

  /** Accounts for bytes that are unpacked. */
  unpack(bytes: number): void {
    this.unpackedBytes += bytes;
    if (this.unpackedBytes > this.task.limits.unpackedBytes) {
      const limit = inMebibytes(this.task.limits.unpackedBytes);
      throw new Refused('unpacked-too-large', `The file unpacks to more than its limit of ${limit}. Send it unpacked.`);
    }
  }
}
