// The package ships no types, and those on npm describe an older release.
declare module 'bloomfilter' {
  export class BloomFilter {
    static withTargetError(words: number, errorRate: number): BloomFilter;
    /** Its size in bits. */
    readonly m: number;
    add(word: string): void;
    test(word: string): boolean;
  }
}
