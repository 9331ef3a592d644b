import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inMebibytes, type Limits } from '../limits';
import type { ReadingOptions } from '../options';
import { Refused } from '../refusal';

/** What the extractor is asked to do. */
export interface Task extends ReadingOptions {
  readonly path: string;
  readonly folder: string;
  readonly limits: Limits;
}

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
