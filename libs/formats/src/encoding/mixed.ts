import { isUtf8 } from 'node:buffer';
import { decode, type Decoder } from './encodings';
import { finishedLength } from './utf8-check';

/** The name for a file pasted together from UTF-8 and Windows-1252. */
export const MIXED = 'utf-8+windows-1252';

// Over bytes read as Latin-1: the well-formed UTF-8 sequences of Unicode's table 3-7.
const SEQUENCE =
  /[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}/g;
const RUN_OR_STRAY = new RegExp(`((?:${SEQUENCE.source}){1,256})|[\\x80-\\xff]`, 'g');
const UPPER_HALF = decode(Buffer.from(Array.from({ length: 128 }, (_, index) => 128 + index)), 'windows-1252');

/** How many UTF-8 characters beyond ASCII a sample holds, and how many bytes that belong to none. */
export function utf8Evidence(sample: Buffer): { characters: number; strays: number } {
  const bytes = sample.toString('latin1');
  return {
    characters: bytes.match(SEQUENCE)?.length ?? 0,
    strays: bytes.replace(SEQUENCE, '').match(/[\x80-\xff]/g)?.length ?? 0,
  };
}

function decodeMixed(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(RUN_OR_STRAY, (stray, run: string | undefined) =>
      run === undefined ? UPPER_HALF.charAt(stray.charCodeAt(0) - 128) : Buffer.from(run, 'latin1').toString(),
    );
}

/** Reads what is UTF-8 as UTF-8, and every other byte as Windows-1252. */
export function mixedDecoder(): Decoder {
  let unfinished = Buffer.alloc(0);
  return {
    write(chunk) {
      const bytes = Buffer.concat([unfinished, chunk]);
      unfinished = bytes.subarray(finishedLength(bytes));
      return decodeMixed(bytes.subarray(0, bytes.length - unfinished.length));
    },
    end: () => decodeMixed(unfinished),
  };
}
