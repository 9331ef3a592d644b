import { encode } from '@wordmill/cipher';
import type { PuzzleData, PuzzleKind } from '@wordmill/contracts';
import { lettersOf } from '@wordmill/puzzles';
import { byCodePoint } from '@wordmill/research';
import { GAP } from '../clues';
import { LINE, type Markup, markup, printedDocument } from '../paper';
import { BLACK, type Grid, numbersOf, squaresOf } from './grids';
import { type Sheet } from './sheet';

export type SheetLook = Readonly<{
  title: string;
  language: string | undefined;
  puzzles: readonly PuzzleKind[];
  part: 'both' | 'puzzles' | 'answers';
  /** The small print: what is needed to make this sheet again. It names none of its words. */
  source: string;
  /** For the teacher, on the key. */
  notes: readonly string[];
}>;

/** One kind of puzzle: as data, and on paper as the class sees it or, when `solved`, as the key does. */
interface Exercise {
  readonly heading: string;
  readonly task: string;
  readonly layout: 'wide' | 'half' | 'secret' | 'grid';
  /** Why it would be left out. */
  readonly lacking: string;
  data(sheet: Sheet): Omit<PuzzleData, 'kind'>;
  /** `own` are the attributes of text in the book's language. */
  paper(sheet: Sheet, solved: boolean, own: Markup): Markup;
}

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
/** A taller grid has smaller squares, to leave its clues room on the same page. */
const ROWS_AT_FULL_SIZE = 16;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** In capitals, but for a letter such as ß, whose capital is two. */
const capital = (letter: string): string =>
  letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
const capitals = (word: string): string[] => lettersOf(word).map(capital);
const label = (index: number): string => capital(ALPHABET[index]!);
const withLines = (clue: string): Markup =>
  markup`${clue.split(GAP).map((piece, i) => markup`${i > 0 && LINE}${piece}`)}`;

const bank = (words: readonly string[], own: Markup): Markup =>
  markup`<p class="bank" ${own}>${words.toSorted(byCodePoint).map((word) => markup`<span>${word}</span> `)}</p>`;

function alphabetTable(key: number, isShown: (letter: string) => boolean): Markup {
  const row = (cell: (letter: string) => string | false): Markup =>
    markup`<tr>${lettersOf(ALPHABET).map((letter) => markup`<td>${cell(letter)}</td>`)}</tr>`;
  return markup`<table class="alphabet">${row((letter) => letter)}${row((letter) => isShown(letter) && capital(encode(letter, key)))}</table>`;
}

/** An empty grid has no letters for a browser to tell its direction by. */
function squares({ rows, words }: Grid, kind: string, cell: (letter: string, place: string) => Markup): Markup {
  const cells = rows.map(
    (letters, row) => markup`<tr>${letters.map((letter, column) => cell(letter, `${row} ${column}`))}</tr>`,
  );
  return markup`<table class="squares letters ${kind}${rows.length > ROWS_AT_FULL_SIZE && ' tall'}" dir="${RIGHT_TO_LEFT.test(words[0]!.word) ? 'rtl' : 'ltr'}">${cells}</table>`;
}

function gridData(
  grid: Grid | undefined,
  promptOf: (index: number) => { prompt: string; number?: number },
): Omit<PuzzleData, 'kind'> {
  const items = grid?.words.map(({ word, ...place }, i) => ({ ...promptOf(i), answer: word, ...place })) ?? [];
  return { items, grid: grid?.rows.map((letters) => letters.join('')) };
}

const EXERCISES: Record<PuzzleKind, Exercise> = {
  gaps: {
    heading: 'Missing words',
    task: 'Put each of these words back into its sentence.',
    layout: 'wide',
    lacking: 'no sentence that suits',
    data: ({ gaps }) => ({
      items: gaps.map(({ before, word, after }) => ({ prompt: before + GAP + after, answer: word })),
    }),
    paper({ gaps }, solved, own) {
      const items = gaps.map(
        ({ before, written, after }) =>
          markup`<li>${before}${solved ? markup`<b><u>${written}</u></b>` : LINE}${after}</li>`,
      );
      return markup`${
        !solved &&
        bank(
          gaps.map(({ word }) => word),
          own,
        )
      }<ol ${own}>${items}</ol>`;
    },
  },
  shuffles: {
    heading: 'Word Shuffle',
    task: 'Unscramble these words from the book.',
    layout: 'half',
    lacking: 'no more words of four to nine letters',
    data: ({ shuffles }) => ({ items: shuffles.map(({ word, scramble }) => ({ prompt: scramble, answer: word })) }),
    paper({ shuffles }, solved, own) {
      const items = shuffles.map(
        ({ word, scramble }) =>
          markup`<li><span class="shuffle"><span class="letters">${capitals(scramble)}</span> ${solved ? markup`<b>${word}</b>` : LINE}</span></li>`,
      );
      return markup`<ol ${own}>${items}</ol>`;
    },
  },
  ladders: {
    heading: 'Word Step',
    task: 'Change one letter a row to make a new word.',
    layout: 'half',
    lacking: 'too few words that differ by one letter',
    data: ({ ladders }) => ({
      items: ladders.map((path) => ({ prompt: `${path[0]!} → ${path.at(-1)!}`, answer: path.join(' ') })),
    }),
    paper({ ladders }, solved, own) {
      const tables = ladders.map((path) => {
        const rows = path.map((word, rung) => {
          const given = rung === 0 || rung === path.length - 1;
          const cells = capitals(word).map((letter) => markup`<td>${(given || solved) && letter}</td>`);
          return markup`<tr class="${given ? 'given' : 'rung'}">${cells}</tr>`;
        });
        return markup`<table class="letters">${rows}</table>`;
      });
      const note = markup`<p class="note">These words are all in the book. Other ladders may be right too.</p>`;
      return markup`<div class="ladders" ${own}>${tables}</div>${solved && note}`;
    },
  },
  cipher: {
    heading: 'Secret sentence',
    task: 'Every letter has moved the same number of steps. Finish the alphabet, then read the sentence.',
    layout: 'secret',
    lacking: 'no other short sentence in the letters a to z',
    data: ({ cipher }) => ({ items: cipher ? [{ prompt: cipher.enciphered, answer: cipher.plain }] : [] }),
    paper({ cipher }, solved, own) {
      const { plain, enciphered, key } = cipher!;
      if (solved)
        return markup`<p class="note">Each letter moved ${key} forward.</p>${alphabetTable(key, () => true)}<p ${own}><b>${plain}</b></p>`;
      const sign = (letter: string): Markup =>
        ALPHABET.includes(letter) ? markup`<b>${capital(letter)}</b>` : markup`<i>${capital(letter)}</i>`;
      const words = enciphered.split(' ').map((word) => markup`<span>${lettersOf(word).map(sign)}</span> `);
      return markup`${alphabetTable(key, (letter) => letter === 'e')}<p class="code letters">${words}</p>`;
    },
  },
  matching: {
    heading: 'Matching',
    task: 'Beside each word, write the letter of the meaning or the sentence that it fits.',
    layout: 'grid',
    lacking: 'too few words with a meaning or a sentence',
    data: ({ matching }) => ({ items: matching.map(({ word, clue }) => ({ prompt: clue, answer: word })) }),
    paper({ matching }, solved, own) {
      const words = matching.map(
        ({ word, place }) => markup`<li>${solved ? markup`<b>${label(place)}</b>` : LINE} ${word}</li>`,
      );
      const clues = matching
        .toSorted((a, b) => a.place - b.place)
        .map(({ clue }) => markup`<li>${withLines(clue)}</li>`);
      return markup`<div class="matching" ${own}><ol>${words}</ol><ol>${clues}</ol></div>`;
    },
  },
  crossword: {
    heading: 'Crossword',
    task: 'Every answer is a word from the book.',
    layout: 'grid',
    lacking: 'too few words that cross',
    data: ({ crossword }) =>
      gridData(crossword, (i) => ({ prompt: crossword!.clues[i]!, number: numbersOf(crossword!)[i]! })),
    paper({ crossword }, solved, own) {
      const { words, clues } = crossword!;
      const numbers = numbersOf(crossword!);
      const numberAt = new Map(words.map(({ row, column }, i) => [`${row} ${column}`, numbers[i]!]));
      const grid = squares(crossword!, 'crossword', (letter, place) =>
        letter === BLACK
          ? markup`<td></td>`
          : markup`<td class="white">${numberAt.has(place) && markup`<sup>${numberAt.get(place)}</sup>`}${solved && capital(letter)}</td>`,
      );
      const list = (heading: 'Across' | 'Down'): Markup => {
        const items = words.map(
          ({ word, direction }, i) =>
            direction === heading.toLowerCase() &&
            markup`<li value="${numbers[i]}">${solved ? markup`<b>${word}</b>` : markup`${withLines(clues[i]!)} (${lettersOf(word).length})`}</li>`,
        );
        return markup`<div><h3>${heading}</h3><ol ${own}>${items}</ol></div>`;
      };
      return markup`${grid}<div class="clues">${list('Across')}${list('Down')}</div>`;
    },
  },
  wordsearch: {
    heading: 'Word search',
    task: 'Find each word once. They run across, down and diagonally down.',
    layout: 'grid',
    lacking: 'no words to hide',
    data: ({ wordsearch }) => gridData(wordsearch, (i) => ({ prompt: wordsearch!.words[i]!.word })),
    paper({ wordsearch }, solved, own) {
      const { words } = wordsearch!;
      const found = new Set(words.flatMap(squaresOf).map(({ row, column }) => `${row} ${column}`));
      const grid = squares(wordsearch!, 'search', (letter, place) =>
        solved
          ? markup`<td class="${found.has(place) ? 'found' : 'filler'}">${capital(letter)}</td>`
          : markup`<td>${capital(letter)}</td>`,
      );
      return markup`${grid}${bank(
        words.map(({ word }) => word),
        own,
      )}`;
    },
  },
};

/** The puzzles that are asked for and could be made, as data. */
export function sheetData(sheet: Sheet, puzzles: readonly PuzzleKind[]): PuzzleData[] {
  return puzzles.map((kind) => ({ kind, ...EXERCISES[kind].data(sheet) })).filter(({ items }) => items.length > 0);
}

/** For each puzzle that is asked for and could not be made, a sentence that says why. */
export function leftOut(sheet: Sheet, puzzles: readonly PuzzleKind[]): string[] {
  return puzzles
    .map((kind) => EXERCISES[kind])
    .filter((exercise) => exercise.data(sheet).items.length === 0)
    .map(({ heading, lacking }) => `${heading} is left out: the book has ${lacking}.`);
}

/** Sheets, each with its version's letter if it has one, as one document. Every key follows all the pupils' pages. */
export function sheetPage(sheets: readonly (readonly [Sheet, string?])[], look: SheetLook): string {
  const { title, language, puzzles, part, source, notes } = look;
  const own = markup`lang="${language ?? ''}" dir="auto"`;
  const pages = (solved: boolean): Markup[] =>
    sheets.map(([sheet, version], i) => {
      const sections = sheetData(sheet, puzzles).map(({ kind }, at) => {
        const exercise = EXERCISES[kind];
        const heading = markup`<h2>${label(at)}. ${exercise.heading}</h2>${!solved && markup`<p>${exercise.task}</p>`}`;
        return markup`<section class="${exercise.layout}">${heading}${exercise.paper(sheet, solved, own)}</section>\n`;
      });
      const name = `${solved ? 'Answer key' : 'Word puzzles'}${version ? `, version ${version.toUpperCase()}` : ''}`;
      return markup`<article id="${solved ? 'answers' : 'puzzles'}${i > 0 && `-${version!}`}">
<header><h1><small>${name}</small> <bdi>${title}</bdi></h1>${!solved && markup`<p>Name ${LINE}</p>`}</header>
<div class="exercises">${sections}</div>${solved && notes.map((note) => markup`<p class="note">${note}</p>`)}
<footer>${source}</footer>
</article>\n`;
    });
  return printedDocument(`${title}: ${part === 'answers' ? 'answer key' : 'word puzzles'}`, [
    ...(part === 'answers' ? [] : pages(false)),
    ...(part === 'puzzles' ? [] : pages(true)),
  ]);
}
