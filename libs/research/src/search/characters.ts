import { UNSPACED } from '@wordmill/text';
import { type Entry, EVERY_WORD, type Segment } from '../index/segment';
import { Hits } from './hits';

/** Letters in a row, and whether they may begin and end inside a token, as in a script without spaces. */
type Letters = Readonly<{ letters: string; beginsAnywhere: boolean; endsAnywhere: boolean }>;

/** Where in a word the letters can begin: it holds them all from there, or ends with their start. */
function headsIn(word: string, { letters, beginsAnywhere }: Letters): number[] {
  const heads: number[] = [];
  for (let head = word.indexOf(letters.charAt(0)); head >= 0; head = word.indexOf(letters.charAt(0), head + 1)) {
    if (head > 0 && !beginsAnywhere) break;
    if (letters.startsWith(word.slice(head, head + letters.length))) heads.push(head);
  }
  return heads;
}

/** Finds letters in a row, wherever the token rules cut them. */
export async function findLetters(segment: Segment, letters: string): Promise<Hits> {
  const characters = [...letters];
  const wanted = {
    letters,
    beginsAnywhere: UNSPACED.test(characters[0]!),
    endsAnywhere: UNSPACED.test(characters.at(-1)!),
  };
  const [words, heads, entries] = [new Map<number, string>(), new Map<number, number[]>(), [] as Entry[]];
  let most = 0;
  await segment.forEachWord(EVERY_WORD, (bytes, length, id, count, start, end) => {
    const word = bytes.toString('utf8', 0, length);
    if (letters.includes(word.charAt(0))) words.set(id, word);
    const found = headsIn(word, wanted);
    if (found.length === 0) return;
    words.set(id, word);
    heads.set(id, found);
    entries.push({ id, count, start, end });
    most += found.length * (end - start);
  });

  const tokens = await segment.tokensOf(entries);
  const hits = new Hits(most);
  await segment.visit(tokens, 0, letters.length, (window, i) => {
    const first = tokens[i]!;
    for (const head of heads.get(window.word(first))!) {
      let matched = words.get(window.word(first))!.length - head;
      let next = first + 1;
      for (; matched < letters.length && next < segment.layout.tokens; next++) {
        const word = words.get(window.word(next));
        if (word === undefined || !letters.startsWith(word.slice(0, letters.length - matched), matched)) break;
        matched += word.length;
      }
      const tail = matched - letters.length;
      if (tail === 0 || (tail > 0 && wanted.endsAnywhere)) hits.add(first, next - first, head, tail);
    }
  });
  return hits;
}
