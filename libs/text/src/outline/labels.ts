import { folded, HAN_NUMBER, hanNumber, romanNumber, speltNumber } from './numbers';

/** From the largest division down. A `piece` is what some books have in place of chapters, and `bare` has no word. */
export type Rank = 'volume' | 'part' | 'chapter' | 'piece' | 'bare';

/** How a heading numbers itself. Headings of one `style` may form a series. */
export type Label = Readonly<{ rank: Rank; style: string; number: number; title: string }>;

const WORDS: Readonly<Record<Exclude<Rank, 'bare'>, string>> = {
  volume: 'volume vol tome tomo band том',
  part: 'book part phase epoch period livre partie époque buch teil theil libro parte livro deel книга часть',
  chapter: 'chapter chap chapitre kapitel capitel hauptstück capítulo capitolo cap hoofdstuk rozdział глава розділ',
  piece: `letter stave act canto adventure story tale lecture lesson section episode night fit lettre acte chant brief akt
    aufzug gesang abschnitt carta acto jornada tratado atto письмо действие акт песнь`,
};
const HAN_RANKS: Readonly<Record<string, Rank>> = {
  卷: 'volume',
  巻: 'volume',
  部: 'part',
  篇: 'part',
  編: 'part',
  章: 'chapter',
  回: 'chapter',
};

/** Every word that a heading may begin with, in lower case. */
export const HEADING_WORDS = Object.values(WORDS).join(' ').split(/\s+/);

const RANKS = new Map(
  Object.entries(WORDS).flatMap(([rank, words]) => words.split(/\s+/).map((word) => [folded(word), rank as Rank])),
);
const HAN_LABEL = new RegExp(
  String.raw`^(?:第\s?(${HAN_NUMBER})\s?([卷巻部篇編章回幕節节話话折齣出])|([卷巻])[之第]?(${HAN_NUMBER})(?!\p{L}))(.*)`,
  'u',
);
const HAN_ALONE = new RegExp(String.raw`^(?!\d)(${HAN_NUMBER})(?:[、.\s]+(.*))?$`, 'u');
/** A word or a number. A single hyphen between letters belongs to it. */
const WORD = /\d+(?:st|nd|rd|th|[ºª°]|ère|er|re|e)?(?!\p{L})|\p{L}[\p{L}\p{M}]*(?:-\p{L}+)*/uy;
const ARTICLE = /^(?:the|le|la|das|der|el) +/i;
const BEFORE_TITLE = /^[\s.:,)\]_*–—-]+/;
const MOST_NUMBER_WORDS = 5;
/** A larger number on its own is a year. */
const LARGEST_BARE = 999;

type Numeral = Readonly<{ system: string; number: number; rest: string }>;

function wordAt(text: string, at: number): string {
  WORD.lastIndex = at;
  return WORD.exec(text)?.[0] ?? '';
}

/** The number that a text begins with. */
function numeralOf(text: string): Numeral | undefined {
  const first = wordAt(text, 0);
  const rest = text.slice(first.length);
  if (/^\d/.test(first)) {
    return /^[.,:/]\d/.test(rest) ? undefined : { system: 'arabic', number: parseInt(first, 10), rest };
  }
  const roman = /^['’]/.test(rest) ? undefined : romanNumber(first);
  if (roman !== undefined) return { system: first === first.toLowerCase() ? 'small' : 'roman', number: roman, rest };
  let longest: Numeral | undefined;
  for (let words = 0, end = first.length; first !== '' && words < MOST_NUMBER_WORDS; words++) {
    const number = speltNumber(text.slice(0, end));
    if (number !== undefined) longest = { system: 'spelt', number, rest: text.slice(end) };
    if (!longest || text[end] !== ' ') break;
    end += 1 + wordAt(text, end + 1).length;
  }
  return longest;
}

function labelled(word: string, { number, rest }: Omit<Numeral, 'system'>): Label | undefined {
  const rank = RANKS.get(folded(word));
  // `Part one of the plan` is a sentence.
  if (rank === undefined || /^,? +\p{Ll}/u.test(rest)) return undefined;
  return { rank, style: rank === 'chapter' ? rank : folded(word), number, title: rest.replace(BEFORE_TITLE, '') };
}

function hanLabelOf(line: string): Label | undefined {
  const [, number, word, volume, volumeNumber, rest = ''] = HAN_LABEL.exec(line) ?? [];
  const unit = word ?? volume;
  if (unit === undefined) {
    const [, alone, title = ''] = HAN_ALONE.exec(line) ?? [];
    return alone === undefined ? undefined : { rank: 'bare', style: 'han', number: hanNumber(alone), title };
  }
  // `第一回` also means "the first time", and then a sentence goes on from it.
  if (/^\S.*[。，]|^[。，]/.test(rest)) return undefined;
  const rank = HAN_RANKS[unit] ?? 'piece';
  return {
    rank,
    style: rank === 'chapter' ? rank : unit,
    number: hanNumber(number ?? volumeNumber!),
    title: rest.trim(),
  };
}

/** The label that a line begins with: `Chapter the Third`, `Zweites Buch`, `XIV. The Storm`, `第十回`. */
export function labelOf(line: string): Label | undefined {
  const text = line.replace(/^[\s#*_=[(§–—-]+|[\s#*_=–—-]+$/g, '');
  if (text.charCodeAt(0) > 0x2000) return hanLabelOf(text);

  const word = /^\p{L}+/u.exec(text)?.[0] ?? '';
  if (RANKS.has(folded(word))) {
    const numeral = numeralOf(
      text
        .slice(word.length)
        .replace(/^[\s.:-]+/, '')
        .replace(ARTICLE, ''),
    );
    return numeral && labelled(word, numeral);
  }
  const numeral = numeralOf(text.replace(ARTICLE, ''));
  if (numeral === undefined) return undefined;
  const { system, number, rest } = numeral;
  const [, unit = '', afterUnit = ''] = /^\.? +(\p{L}+)(\s*|\s*[.:–—-].*)$/u.exec(rest) ?? [];
  const title = rest.replace(BEFORE_TITLE, '');
  const worded = /^(?:chapter|part|volume)$/.test(RANKS.get(folded(unit)) ?? '') || !ARTICLE.test(text);
  const label = worded ? labelled(unit, { number, rest: afterUnit }) : undefined;
  if (label) return label;
  const isSentence = /^\p{Ll}/u.test(title) || (system === 'spelt' && /^ \p{L}/u.test(rest));
  if (isSentence || ARTICLE.test(text) || number < 0 || number > LARGEST_BARE || !/^(?:$|[\s.:)\]–—-])/.test(rest))
    return undefined;
  return { rank: 'bare', style: title === '' ? system : `${system} titled`, number, title };
}

const FRONT = `(?:(?:author|editor|translator)['’]s )?(?:preface|foreword|introduction|introductory|prologue|prelude|proem)|dedication
  |avant-propos|dedicace|vorwort|vorrede|einleitung|prolog|prologo|prefacio|introduccion|предислов[иі]е|пролог|введение
  |вступление|序|序言|序章|自序|前言|楔子|引子`;
const BACK = `epilogue|afterword|postscript|finale|conclusion|l?['’]?envoi|appendix|(?:foot|end)?notes?|glossary|index|bibliography
  |about the author|colophon|postface|appendice|epilog|nachwort|anhang|epilogo|apendice|эпилог|послесловие|приложение
  |прим[еѣ]чан[иі]я|заключение|後記|后记|跋|尾聲|尾声|附錄|附录`;
const EITHER = `(?:table of )?contents|(?:list of )?illustrations|title page|cover|copyright|imprint|acknowledge?ments|the end|finis
  |table des matieres|inhalt|inhaltsverzeichnis|indice|оглавление|содержан[иі]е|перечень иллюстрац[иі]и|目錄|目录|目次`;
const MATTER = new RegExp(
  `^(?:(${FRONT})|(${BACK})|${EITHER})`.replace(/\n +/g, '') +
    String.raw`(?:\s*$|\s*[.:–—-]| (?:[a-z]|[ivx]+|\d+)(?:$|[.:])| to the .* edition| by )`,
);

/** Where a heading that is no chapter belongs, if it is one of those: a preface, an epilogue, a table of contents. */
export function matterOf(line: string): 'front' | 'back' | 'either' | undefined {
  const match = MATTER.exec(folded(line).replace(/^[\s#*_=]+|[\s#*_=]+$/g, ''));
  return match ? (match[1] ? 'front' : match[2] ? 'back' : 'either') : undefined;
}
