import type { KeptList, ListEntry, ListFormat } from '@wordmill/contracts';
import { csvHeader, csvRows } from '@wordmill/research';
import { normaliseWord } from '@wordmill/text';
import { exampleIn } from '../clues';
import { type Markup, markup, printedDocument } from '../paper';

type List = Pick<KeptList, 'title' | 'language' | 'entries'>;

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** The sentence, with the word in bold. */
function markedSentence({ lemma, forms, sentence }: ListEntry, language: string | null): Markup {
  const example = exampleIn(sentence ?? '', [lemma, ...forms].map(normaliseWord), language ?? undefined);
  return example ? markup`${example.before}<b>${example.written}</b>${example.after}` : markup`${sentence ?? ''}`;
}

/** The word as a list shows it: with its capital, if it has one inside its sentence as a German noun does. */
function headword({ lemma, sentence }: ListEntry, language: string | null): string {
  const example = exampleIn(sentence ?? '', [lemma], language ?? undefined);
  return language === 'de' && example && /\p{L} $/u.test(example.before) ? example.written : lemma;
}

function asCsv({ entries }: List): string {
  const columns = ['lemma', 'partOfSpeech', 'definition', 'sentence', 'firstChapter'] as const;
  return csvHeader(columns) + csvRows(entries.map((entry) => columns.map((column) => entry[column])));
}

/** Anki's text format: the header tells it the separator, and that fields are HTML. */
function asAnki({ title, language, entries }: List): string {
  const cards = entries.map((entry) => {
    const parts = [
      entry.definition && markup`${entry.definition}`,
      entry.sentence && markup`<i>${markedSentence(entry, language)}</i>`,
    ];
    const back = parts.flatMap((part) => (part ? [part.html] : [])).join('<br>');
    // A line that begins with # is a comment.
    return `${oneLine(markup`${entry.lemma}`.html.replace(/^#/, '&#35;'))}\t${oneLine(back)}\n`;
  });
  return `#separator:tab\n#html:true\n#deck:${oneLine(title)}\n${cards.join('')}`;
}

/** What Quizlet's import box takes: a term, a tab and a definition on each line. */
function asQuizlet({ entries }: List): string {
  return entries
    .map(({ lemma, definition, sentence }) => `${oneLine(lemma)}\t${oneLine(definition || sentence || '')}\n`)
    .join('');
}

function asPage({ title, language, entries }: List): string {
  const items = entries.map((entry) => {
    const { lemma, partOfSpeech, definition, sentence, firstChapter } = entry;
    const facts = [partOfSpeech, firstChapter !== null && `chapter ${firstChapter}`].filter(Boolean).join(', ');
    const quoted = sentence ? markup`<q>${markedSentence(entry, language)}</q>` : undefined;
    return markup`<li><b>${lemma}</b> <small lang="en">${facts && `(${facts})`}</small> ${definition ?? ''}${quoted}</li>\n`;
  });
  return printedDocument(`${title}: word list`, [
    markup`<article><header><h1><small>Word list</small> <bdi>${title}</bdi></h1></header>
<ol class="entries" lang="${language ?? ''}" dir="auto">${items}</ol></article>`,
  ]);
}

const FORMATS = {
  csv: { write: asCsv, type: 'text/csv', ending: '.csv' },
  anki: { write: asAnki, type: 'text/plain', ending: '-anki.txt' },
  quizlet: { write: asQuizlet, type: 'text/plain', ending: '-quizlet.txt' },
  html: { write: asPage, type: 'text/html', ending: '.html' },
};

/** A word list as a file for a spreadsheet, Anki, Quizlet or a printer. */
export function exportList(list: List, format: ListFormat): { name: string; type: string; text: string } {
  const { write, type, ending } = FORMATS[format];
  const entries = list.entries.map((entry) => ({ ...entry, lemma: headword(entry, list.language) }));
  return { name: list.title + ending, type, text: write({ ...list, entries }) };
}
