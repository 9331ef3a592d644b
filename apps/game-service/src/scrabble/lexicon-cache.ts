import type { Lexicon } from '@wordmill/scrabble-bots';

/** The lexicons used last, up to a size. Sizes differ a thousandfold, so it counts bytes; the latest always stays. */
export class LexiconCache {
  private readonly entries = new Map<string, Readonly<{ lexicon: Lexicon; bytes: number }>>();
  private bytes = 0;

  constructor(private readonly maxBytes: number) {}

  get(key: string): Lexicon | undefined {
    const entry = this.entries.get(key);
    if (entry) this.set(key, entry.lexicon, entry.bytes);
    return entry?.lexicon;
  }

  set(key: string, lexicon: Lexicon, bytes: number): void {
    this.forget(key);
    for (const oldest of this.entries.keys()) {
      if (this.bytes + bytes <= this.maxBytes) break;
      this.forget(oldest);
    }
    this.entries.set(key, { lexicon, bytes });
    this.bytes += bytes;
  }

  private forget(key: string): void {
    this.bytes -= this.entries.get(key)?.bytes ?? 0;
    this.entries.delete(key);
  }
}
