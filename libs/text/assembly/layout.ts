// The module's memory is laid out once and never grows. A page costs nothing until it is touched.

export const TEXT_CAPACITY: usize = 4 << 20;
/** Text is classified and then counted a slice at a time, so that both passes find it in the fastest cache. */
export const SLICE: usize = 4096;
/** The tables take fewer bits for a short text, so as to touch fewer pages. */
export const TABLE_BITS: u32 = 19;
export const LEAST_TABLE_BITS: u32 = 14;
export const HOT_BITS: u32 = 15;
export const NARROW_SLOT: usize = 16;
export const WIDE_SLOT: usize = 32;
/** The runs that the tables hold between them before they are drained. */
const MOST_RUNS: usize = 1 << (TABLE_BITS - 1);
/** Room for the inner loops to read and write a little past the end. */
const SLACK: usize = 1024;

// Baked tables and a few objects lie below the masks.
/** 32 bytes of ones and then 32 of zeros: read from the right place, a mask for a run of any length. */
export const MASKS: usize = 0x10000;
export const RESULTS: usize = MASKS + 64;
export const EDGES: usize = MASKS + SLACK;
export const CHARACTERS: usize = EDGES + 4 * SLICE + SLACK;
export const ROLES: usize = CHARACTERS + 0x10000;
export const KINDS: usize = ROLES + 0x10000;
export const HOT_TABLE: usize = KINDS + 2 * 0x110000;
export const NARROW_TABLE: usize = HOT_TABLE + (NARROW_SLOT << HOT_BITS);
export const WIDE_TABLE: usize = NARROW_TABLE + (NARROW_SLOT << TABLE_BITS);
export const USED_SLOTS: usize = WIDE_TABLE + (WIDE_SLOT << TABLE_BITS);
export const TEXT: usize = USED_SLOTS + 4 * (MOST_RUNS + SLICE) + SLACK;
/** The text again, with its ASCII letters in lower case. The odd gap keeps the two from sharing cache sets. */
export const LOWERED: usize = TEXT + TEXT_CAPACITY + SLACK + SLICE / 2;
export const SIGNALS: usize = LOWERED + TEXT_CAPACITY + SLACK;
export const MEMORY_END: usize = SIGNALS + 4 * TEXT_CAPACITY + SLACK;
