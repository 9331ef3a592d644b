// What the module asks of JavaScript. The rules for characters beyond ASCII, and for tokens, stay there.

/** Takes a run of letters, by its addresses, that occurred `count` times. */
export declare function receiveRun(start: usize, end: usize, count: i32): void;
export declare function isSpace(codePoint: u32): bool;
export declare function isJoining(codePoint: u32): bool;
export declare function isSignal(codePoint: u32): bool;
export declare function mayLeadToBridge(codePoint: u32): bool;
/** The bytes of the bridge that starts at a position in the host's chunk, or 0. */
export declare function bridgeAt(position: usize): usize;
export declare function randomBits(): u32;
