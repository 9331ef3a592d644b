// What the module asks of JavaScript. Unicode's tables, and the rules for tokens beyond plain ASCII, stay there.

/** Takes distinct runs of ASCII that are tokens as they are, laid out as `UnsortedWords`. */
export declare function receiveWords(size: usize, bytes: usize, offsets: usize, counts: usize): void;
/** Takes any other run, with its ASCII letters in lower case, that occurred `count` times. */
export declare function receiveRun(start: usize, end: usize, count: i32): void;
export declare function classify(codePoint: i32): i32;
export declare function mayLeadToBridge(codePoint: u32): bool;
/** The bytes of the bridge that starts at a position in the piece's context, or 0. */
export declare function bridgeAt(position: usize): usize;
export declare function randomBits(): u32;
