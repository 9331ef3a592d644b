// What the module asks of JavaScript. Unicode's tables, and the rules for tokens beyond plain ASCII, stay there.

/** Takes a run of small ASCII letters and digits, by its addresses, that occurred `count` times. It is a token as it is. */
export declare function receiveWord(start: usize, end: usize, count: i32): void;
/** Takes any other run, with its ASCII letters in lower case. */
export declare function receiveRun(start: usize, end: usize, count: i32): void;
export declare function classify(codePoint: i32): i32;
export declare function mayLeadToBridge(codePoint: u32): bool;
/** The bytes of the bridge that starts at a position in the piece's context, or 0. */
export declare function bridgeAt(position: usize): usize;
export declare function randomBits(): u32;
