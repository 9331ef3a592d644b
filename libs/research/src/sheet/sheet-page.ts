import { encode } from '@wordmill/cipher';
import { lettersOf } from '@wordmill/puzzles';
import { byCodePoint } from './sheet-sections';
import { Markup, markup } from './markup';
import type { Sheet } from './sheet';
import type { Cryptogram, Ladder } from './sheet-puzzles';
import { SHEET_STYLE } from './sheet-style';

export type SheetLook = Readonly<{
  title: string;
  language: string | undefined;
  part: 'both' | 'puzzles' | 'answers';
  /** The small print: what is needed to make this sheet again. */
  source: string;
}>;

/** One kind of puzzle, as the class sees it and as the key does. `lacking` tells the teacher why it is left out. */
type Exercise = Readonly<{
  heading: string;
  layout?: 'half' | 'secret';
  lacking: string;
  content: Readonly<{ task: string; puzzle: Markup; answer: Markup }> | undefined;
}>;

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const LINE = markup`<span class="line" role="img" aria-label="blank"></span>`;

/** In capitals, but for a letter such as ß, whose capital is two. */
const capital = (letter: string): string =>
  letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
const capitals = (word: string): string[] => lettersOf(word).map(capital);

function gapsExercise({ gaps }: Sheet, own: Markup): Exercise {
  const bank = gaps.map(({ word }) => word).sort(byCodePoint);
  const list = (filling: (written: string) => Markup): Markup =>
    markup`<ol ${own}>${gaps.map(({ before, written, after }) => markup`<li>${before}${filling(written)}${after}</li>`)}</ol>`;
  const content = {
    task: 'These words are typical of the book. Put each one back into its sentence.',
    puzzle: markup`<p class="bank" ${own}>${bank.map((word) => markup`<span>${word}</span> `)}</p>${list(() => LINE)}`,
    answer: list((written) => markup`<b><u>${written}</u></b>`),
  };
  return {
    heading: 'Missing words',
    lacking: 'no sentence that suits',
    content: gaps.length > 0 ? content : undefined,
  };
}

function shufflesExercise({ shuffles }: Sheet, own: Markup): Exercise {
  const list = (filling: (word: string) => Markup): Markup => {
    const rows = shuffles.map(
      ({ word, scramble }) =>
        markup`<li><span class="shuffle"><span class="letters">${capitals(scramble)}</span> ${filling(word)}</span></li>`,
    );
    return markup`<ol ${own}>${rows}</ol>`;
  };
  const content = {
    task: 'Unscramble these words from the book.',
    puzzle: list(() => LINE),
    answer: list((word) => markup`<b>${word}</b>`),
  };
  const lacking = 'no more words of four to nine letters';
  return { heading: 'Word Shuffle', layout: 'half', lacking, content: shuffles.length > 0 ? content : undefined };
}

function ladderTable({ path }: Ladder, solved: boolean): Markup {
  const rows = path.map((word, rung) => {
    const given = rung === 0 || rung === path.length - 1;
    const cells = capitals(word).map((letter) => markup`<td>${(given || solved) && letter}</td>`);
    return markup`<tr class="${given ? 'given' : 'rung'}">${cells}</tr>`;
  });
  return markup`<table class="letters">${rows}</table>`;
}

function laddersExercise({ ladders }: Sheet, own: Markup): Exercise {
  const tables = (solved: boolean): Markup =>
    markup`<div class="ladders" ${own}>${ladders.map((ladder) => ladderTable(ladder, solved))}</div>`;
  const source = ladders.every(({ fromBook }) => fromBook) ? 'These words are all in the book. ' : '';
  const content = {
    task: 'Change one letter a row to make a new word.',
    puzzle: tables(false),
    answer: markup`${tables(true)}<p class="note">${source}Other ladders may be right too.</p>`,
  };
  const lacking = 'too few words that differ by one letter';
  return { heading: 'Word Step', layout: 'half', lacking, content: ladders.length > 0 ? content : undefined };
}

function alphabetTable(key: number, isShown: (letter: string) => boolean): Markup {
  const row = (cell: (letter: string) => string | false): Markup =>
    markup`<tr>${lettersOf(ALPHABET).map((letter) => markup`<td>${cell(letter)}</td>`)}</tr>`;
  const code = row((letter) => isShown(letter) && capital(encode(letter, key)));
  return markup`<table class="alphabet">${row((letter) => letter)}${code}</table>`;
}

function cipherContent({ plain, enciphered, key }: Cryptogram, own: Markup): Exercise['content'] {
  const sign = (letter: string): Markup =>
    ALPHABET.includes(letter) ? markup`<b>${capital(letter)}</b>` : markup`<i>${capital(letter)}</i>`;
  const words = enciphered.split(' ').map((word) => markup`<span>${lettersOf(word).map(sign)}</span> `);
  return {
    task: 'Every letter has moved the same number of steps. Finish the alphabet, then read the sentence.',
    puzzle: markup`${alphabetTable(key, (letter) => letter === 'e')}<p class="code letters">${words}</p>`,
    answer: markup`<p class="note">Each letter moved ${key} forward.</p>${alphabetTable(key, () => true)}<p ${own}><b>${plain}</b></p>`,
  };
}

function sectionsOf(exercises: readonly Exercise[], side: 'puzzle' | 'answer'): Markup[] {
  return exercises
    .flatMap(({ content, ...rest }) => (content ? [{ ...rest, ...content }] : []))
    .map((exercise, i) => {
      const task = side === 'puzzle' && markup`<p>${exercise.task}</p>`;
      const heading = markup`<h2>${ALPHABET[i]!.toUpperCase()}. ${exercise.heading}</h2>`;
      return markup`<section class="${exercise.layout ?? 'wide'}">${heading}${task}${exercise[side]}</section>\n`;
    });
}

/** A sheet as one HTML document that needs nothing else. The answer key prints on a page of its own. */
export function sheetPage(sheet: Sheet, { title, language, part, source }: SheetLook): string {
  const own = markup`lang="${language ?? ''}" dir="auto"`;
  const exercises: Exercise[] = [
    gapsExercise(sheet, own),
    shufflesExercise(sheet, own),
    laddersExercise(sheet, own),
    {
      heading: 'Secret sentence',
      layout: 'secret',
      lacking: 'no other short sentence in the letters a to z',
      content: sheet.cryptogram && cipherContent(sheet.cryptogram, own),
    },
  ];
  const leftOut = exercises
    .filter(({ content }) => !content)
    .map(({ heading, lacking }) => markup`<p class="note">${heading} is left out: the book has ${lacking}.</p>`);
  const page = (label: string, side: 'puzzle' | 'answer'): Markup => markup`<article id="${side}s">
<header><h1><small>${label}</small> <bdi>${title}</bdi></h1>${side === 'puzzle' && markup`<p>Name ${LINE}</p>`}</header>
<div class="exercises">${sectionsOf(exercises, side)}</div>${side === 'answer' && leftOut}
<footer>${source}</footer>
</article>\n`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: ${part === 'answers' ? 'answer key' : 'word puzzles'}</title>
<style>${new Markup(SHEET_STYLE)}</style>
</head>
<body><main>
${part !== 'answers' && page('Word puzzles', 'puzzle')}${part !== 'puzzles' && page('Answer key', 'answer')}</main></body>
</html>
`.html;
}
