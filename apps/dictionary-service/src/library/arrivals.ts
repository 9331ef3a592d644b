import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type BookRecord, ENGLISH } from '@wordmill/contracts';

const POLL_MS = 40;

/** The books that are loaded at start. Nobody saw them being uploaded, so a request for one waits rather than fails. */
@Injectable()
export class Arrivals {
  private readonly unread = new Set<string>();
  private readonly announced = new Set<string>();

  /** A file of this name has been found, and will be read. */
  expect(name: string): void {
    this.unread.add(name);
    this.announced.add(name);
  }

  /** The file has been accepted, refused or found unchanged. */
  markRead(name: string): void {
    this.unread.delete(name);
  }

  isAwaited(name: string, record: BookRecord | undefined): boolean {
    if (name === ENGLISH) return !record?.current;
    if (this.unread.has(name)) return true;
    if (record?.pending === undefined) this.announced.delete(name);
    return this.announced.has(name);
  }

  pause(): Promise<void> {
    return sleep(POLL_MS);
  }
}
