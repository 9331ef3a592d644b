/* eslint-disable no-control-regex -- a colour code begins with the escape character */
const CODE = /\x1b\[[\d;?]{0,40}[A-Za-z]/g;
const UNFINISHED_CODE = /\x1b(?:\[[\d;?]{0,40})?$/;

/** A saved terminal session without its colour codes, whose digits and letters would otherwise join the words. */
export async function* withoutColourCodes(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of pieces) {
    const text = unfinished + piece;
    unfinished = UNFINISHED_CODE.exec(text)?.[0] ?? '';
    yield text.slice(0, text.length - unfinished.length).replace(CODE, '');
  }
  yield unfinished;
}
