// The module's memory is laid out once and never grows. A page costs nothing until it is touched.

export const TEXT_CAPACITY: usize = 4 << 20;
/** Text is classified and then counted a slice at a time, so that every pass finds it in the fastest cache. */
export const SLICE: usize = 4096;
/** The index takes fewer bits for a short text, so as to touch fewer pages. */
export const INDEX_BITS: u32 = 19;
export const LEAST_INDEX_BITS: u32 = 13;
export const HOT_BITS: u32 = 14;
export const HOT_SLOT: usize = 16;
export const ENTRY: usize = 32;
/** The runs that are held at most before they are drained. */
const MOST_RUNS: usize = (1 << (INDEX_BITS - 1)) + (1 << HOT_BITS) + SLICE;
/** Room for the inner loops to read and write a little past the end. */
const SLACK: usize = 1024;
/** A bit for each byte of a slice and of the block after it. */
const BIT_LIST: usize = SLICE / 8 + 64;

// Baked tables and a few objects lie below the masks.
/** 32 bytes of ones and then 32 of zeros: read from the right place, a mask for a run of any length. */
export const MASKS: usize = 0x10000;
export const RESULTS: usize = MASKS + 64;
export const SPLATS: usize = MASKS + SLACK;
export const LETTER_BITS: usize = SPLATS + 16 * 256;
export const APOSTROPHE_BITS: usize = LETTER_BITS + BIT_LIST;
export const SPACE_BITS: usize = APOSTROPHE_BITS + BIT_LIST;
export const SIGNAL_BITS: usize = SPACE_BITS + BIT_LIST;
export const UNUSUAL_BITS: usize = SIGNAL_BITS + BIT_LIST;
export const EDGES: usize = UNUSUAL_BITS + BIT_LIST;
export const MISSES: usize = EDGES + 4 * SLICE + SLACK;
export const SHORTENED: usize = MISSES + 8 * SLICE + SLACK;
export const CHARACTERS: usize = SHORTENED + 0x1000;
export const ROLES: usize = CHARACTERS + 0x10000;
export const KINDS: usize = ROLES + 0x10000;
export const HOT_TABLE: usize = KINDS + 2 * 0x110000;
export const HOT_HOLDERS: usize = HOT_TABLE + (HOT_SLOT << HOT_BITS);
export const INDEX: usize = HOT_HOLDERS + (4 << HOT_BITS);
export const ENTRIES: usize = INDEX + (4 << INDEX_BITS);
export const WORD_OFFSETS: usize = ENTRIES + ENTRY * MOST_RUNS;
export const WORD_COUNTS: usize = WORD_OFFSETS + 4 * MOST_RUNS + SLACK;
export const WORD_BYTES: usize = WORD_COUNTS + 4 * MOST_RUNS;
export const TEXT: usize = WORD_BYTES + ENTRY * MOST_RUNS + SLACK;
/** The text again, with its ASCII letters in lower case. The odd gap keeps the two from sharing cache sets. */
export const LOWERED: usize = TEXT + TEXT_CAPACITY + SLACK + SLICE / 2;
export const SIGNALS: usize = LOWERED + TEXT_CAPACITY + SLACK;
export const MEMORY_END: usize = SIGNALS + 4 * TEXT_CAPACITY + SLACK;
