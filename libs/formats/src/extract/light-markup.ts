import { createReadStream } from 'node:fs';
import { FRONT_MATTER } from '../sniff/markup';
import { type FileRecord, recordOf } from '../structure';
import { writeHtml } from './html';
import type { TextWriter } from './text-writer';

/* eslint-disable no-control-regex -- a colour code begins with the escape character */
const COLOUR_CODE = /\x1b\[[\d;?]{0,40}[A-Za-z]/g;
const UNFINISHED_CODE = /\x1b(?:\[[\d;?]{0,40})?$/;
/* eslint-enable no-control-regex */

const CUE_TIMES = /^\s*(?:\d+:)?\d+:\d+(?:[,.:]\d+)?\s*-+>\s*\d+:\d/;
const WORD_TIME = /<\d+:\d[\d:.]*>/;
/** Every tag but those of italics and ruby readings, and the `{\an8}` of some editors. */
const CUE_TAG = /<(?!\/?(?:i|rt)>)\/?[a-z\d][^<>]{0,200}>|\{\\[^{}]{0,200}\}/gi;
/** A stop that follows no title, such as Mr., and is no ellipsis. */
const SENTENCE_END = /(?<!\b[A-Z][a-z]{0,3}|\.)[.?!](?:<\/i>)?$/;

/** A saved terminal session without its colour codes, whose digits and letters would otherwise join the words. */
export async function* withoutColourCodes(file: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of createReadStream(file, 'utf8') as AsyncIterable<string>) {
    const text = unfinished + piece;
    unfinished = UNFINISHED_CODE.exec(text)?.[0] ?? '';
    yield text.slice(0, text.length - unfinished.length).replace(COLOUR_CODE, '');
  }
  yield unfinished;
}

/** Writes what a reader of Markdown would be shown. Its front matter gives the record. */
export async function writeMarkdown(source: string, out: TextWriter): Promise<FileRecord> {
  const markdown = source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const front = FRONT_MATTER.exec(markdown)?.[0] ?? '';
  const body = markdown
    .slice(front.length)
    .replace(/^ {0,3}\[\^[^\]\n]{1,100}\]:/gm, '\n')
    .replace(/\[\^[^\]\n]{1,100}\]/g, '<sup>*</sup>')
    .replace(/\^([\da-z][\da-z,–-]{0,9})\^/g, '<sup>$1</sup>')
    .replace(/\^\[([^[\]]{1,2000})\]/g, '<span class="footnote">$1</span>')
    .replace(/^(#.{1,300}?) \{[#.-][^{}\n]{0,100}\}/gm, '$1');
  // In a book an indent is verse or a quotation, not code, and the markup inside it is still markup.
  const parser = new (await import('markdown-it')).default({ html: true }).disable('code');
  await writeHtml([parser.render(body)], out);
  const field = (name: string): string | undefined =>
    new RegExp(`^${name} *[:=] *["']?(.*?)["']? *$`, 'm').exec(front)?.[1];
  return recordOf({ title: field('title'), author: field('author'), date: field('date') });
}

/** Writes what is said in SRT or WebVTT subtitles. A sentence runs on from one cue into the next. */
export async function writeSubtitles(source: string, out: TextWriter): Promise<FileRecord> {
  const lines = source.replace(/^\ufeff/, '').split(/\r*\n|\r/);
  const isVtt = /^\s*WEBVTT/.test(lines[0] ?? '');
  // Automatic captions time each word, and show each line again above the next.
  const rolls = WORD_TIME.test(source);
  const said: string[] = [];
  let inCue = false;
  lines.forEach((line, index) => {
    const isName = CUE_TIMES.test(lines[index + 1] ?? '') && /^\s*\d+\s*$/.test(line);
    const text = line
      .replace(CUE_TAG, '')
      .replace(/\\[Nnh]/g, ' ')
      .trim();
    if (CUE_TIMES.test(line)) inCue = true;
    // In WebVTT a blank line ends the cue, and a name, a note or a style may follow.
    else if (isVtt && line === '') inCue = false;
    else if (inCue && !isName && text !== '' && !(rolls && text === said.at(-1))) said.push(text);
  });
  const html = said.map(
    (line) => line.replace(/<(?!\/?(?:i|rt)>)/gi, '&lt;') + (SENTENCE_END.test(line) ? '<hr>' : '\n'),
  );
  return writeHtml([html.join('')], out);
}
