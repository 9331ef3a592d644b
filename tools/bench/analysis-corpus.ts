import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fraction, pick, type Random, seededRandom, shuffled } from '@wordmill/kernel';
import { MOBY_DICK_FOLDER } from './moby-dick';

/** English as it is, or respelt to have the bytes of French (accents, elisions) or Russian (two bytes a letter). */
export type Spelling = 'english' | 'french' | 'russian';

const WORD_LIST = 'node_modules/word-list/words.txt';
/** Goes up when the corpus changes, so that an older file is not reused. */
const EDITION = 1;
/** Tuned to give 100,000 distinct words in 100 MB. */
const RANK_SCALE = 2400;
const CYRILLIC = 'абцдефгхийклмнопщрстувшжыз';

/** A file, or the files of a folder. */
export function filesAt(path: string): string[] {
  return statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path];
}

/** One file that holds those so many times over: `target`, unless `path` is that file already. */
export function joined(path: string, copies: number, target: string): string {
  if (copies === 1 && statSync(path).isFile()) return path;
  for (let copy = 0; copy < copies; copy++)
    for (const file of filesAt(path)) appendFileSync(target, readFileSync(file));
  return target;
}

/** A file in the temporary folder that `pieces` fill, once, up to the given size. */
export function cachedFile(name: string, megabytes: number, pieces: () => Iterable<string>): string {
  const folder = join(tmpdir(), 'wordmill-corpus');
  const path = join(folder, `${name}-${megabytes}mb-${EDITION}.txt`);
  if (existsSync(path)) return path;
  mkdirSync(folder, { recursive: true });
  const draft = `${path}.${process.pid}`;
  const file = openSync(draft, 'w');
  let size = 0;
  for (const piece of pieces()) {
    size += writeSync(file, piece);
    if (size >= megabytes * 1e6) break;
  }
  closeSync(file);
  renameSync(draft, path);
  return path;
}

function respelt(text: string, spelling: Spelling): string {
  if (spelling === 'english') return text;
  if (spelling === 'french') {
    return text
      .replace(/\bthe (?=[aeiouh])/g, 'l’')
      .replace(/\bof (?=[aeiouh])/g, 'd’')
      .replace(/e(?=[dnt])/g, 'é');
  }
  return text.replace(/[a-z]/gi, (letter) => {
    const lower = CYRILLIC[(letter.charCodeAt(0) | 0x20) - 0x61]!;
    return letter < 'a' ? lower.toUpperCase() : lower;
  });
}

/** The novel, wrapped at 72 columns and cut at each word that occurs once: the places where new words go. */
function novelWithGaps(): string[] {
  const chapters = readdirSync(MOBY_DICK_FOLDER).filter((file) => /^chapter_\d+\.txt$/.test(file));
  const novel = chapters
    .sort()
    .map((file) => readFileSync(join(MOBY_DICK_FOLDER, file), 'utf8'))
    .join('\n\n')
    .replace(/(?=.{73})(.{1,72}) /g, '$1\n');
  const counts = new Map<string, number>();
  for (const [word] of novel.matchAll(/\b[a-z]+\b/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return `${novel}\n\n`.replace(/\b[a-z]+\b/g, (word) => (counts.get(word) === 1 ? '\0' : word)).split('\0');
}

/** Draws words with a Zipf tail, so that the vocabulary goes on growing as it does in real text. */
function rareWords(random: Random, spelling: Spelling): () => string {
  const words = shuffled(respelt(readFileSync(WORD_LIST, 'utf8'), spelling).split('\n'), random);
  return () => {
    const rank = Math.floor(RANK_SCALE * ((1 - fraction(random)) ** -1.25 - 1));
    return words[rank] ?? pick(words, random) + pick(words, random).slice(-2);
  };
}

/** The path of a seeded corpus: Moby Dick over and over, its rarest words drawn afresh each time. */
export function corpusFile(megabytes: number, spelling: Spelling = 'english'): string {
  return cachedFile(spelling, megabytes, function* () {
    const stretches = novelWithGaps().map((stretch) => respelt(stretch, spelling));
    const rareWord = rareWords(seededRandom('corpus'), spelling);
    for (;;) yield stretches.map((stretch, i) => (i === 0 ? stretch : rareWord() + stretch)).join('');
  });
}
