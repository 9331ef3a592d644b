import { borrowedChunksOf, type Source, windowOf } from '../source';
import { decoderFor, encodingNamed } from './encodings';
import { MIXED, mixedDecoder } from './mixed';
import { tellingSample } from './sample';

/** A file's encoding, and what its owner should be told of how that was found. */
export interface Encoding {
  readonly name: string;
  readonly notices: readonly string[];
}

const UTF8_MARK = '\xef\xbb\xbf';
const DECLARATION = /<(?:meta\s[^>]{0,200}?charset|\?xml\s[^>]{0,100}?encoding)\s*=\s*["']?([\w.:-]+)/i;

function declaredEncoding(head: string): string | undefined {
  const label = head.trimStart().startsWith('<') ? DECLARATION.exec(head)?.[1] : undefined;
  const name = label === undefined ? undefined : encodingNamed(label);
  // A page that is not UTF-8, and whose declaration reads as ASCII, is wrong to claim any UTF.
  return name?.startsWith('utf') ? undefined : name;
}

/** The encoding of a file that is neither UTF-8 nor wide: the one that its markup declares, or else a guess. */
export async function legacyEncoding(source: Source): Promise<Encoding> {
  const head = (await windowOf(source, 0, 4096)).toString('latin1');
  const declared = declaredEncoding(head);
  if (declared !== undefined) return { name: declared, notices: [`Read as ${declared}, which the file declares.`] };

  const { guessEncoding } = await import('./guess');
  const name = head.startsWith(UTF8_MARK) ? MIXED : guessEncoding(await tellingSample(source));
  const guess =
    name === MIXED
      ? 'The file is UTF-8 only in part; the rest was read as windows-1252.'
      : `The file is not UTF-8; its encoding was guessed to be ${name}.`;
  return { name, notices: [`${guess} Set encoding if that is wrong.`] };
}

/** A source as text, piece by piece. If some bytes mean nothing in the encoding, `notices` gains a line. */
export async function* recode(source: Source, encoding: string, notices: string[]): AsyncGenerator<string> {
  const decoder = encoding === MIXED ? mixedDecoder() : decoderFor(encoding);
  let lossy = false;
  for await (const chunk of borrowedChunksOf(source)) {
    const text = decoder.write(chunk);
    lossy ||= text.includes('\ufffd');
    yield text;
  }
  const last = decoder.end() ?? '';
  if (lossy || last.includes('\ufffd')) notices.push(`Some bytes are not valid ${encoding} and were read as \ufffd.`);
  yield last;
}
