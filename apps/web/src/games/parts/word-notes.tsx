import { type AnswerOf, ENGLISH, scrabbleRoutes, splitExcerptName, systemRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { apiKey } from '../../api/client';
import { useAnswer } from '../../api/use-query';
import { placeText } from '../../books/facts';
import { passageHref } from '../../books/links';
import { Senses } from '../../finder/meaning';
import { ErrorNotice } from '../../ui';
import './word-notes.css';

type Quotation = AnswerOf<typeof scrabbleRoutes.quotation>;

/** Of a long sentence, the words that are shown on either side of the one in question. */
const WORDS_AROUND = 9;

// Tiles spell ÉTÉ as ETE and ß as SS.
const letters = new Intl.Collator('en', { sensitivity: 'base' });

/** The sentence of a book that holds a word, with the word marked, and the way to it in the reader. */
export function Sentence({ word, evidence }: Pick<Quotation, 'word' | 'evidence'>): ReactNode {
  const { data: server } = useAnswer(systemRoutes.health, {});
  if (!evidence) return <p className="hint">No book has {word}.</p>;
  const { book, quote, chapter = null, page = null, position } = evidence;
  const isWord = (text: string): boolean => letters.compare(text.toUpperCase(), word.toUpperCase()) === 0;
  if (book === ENGLISH || isWord(quote.trim())) {
    return (
      <p className="hint">
        {word} is in {book === ENGLISH ? 'the dictionary' : <i>{book}</i>}.
      </p>
    );
  }
  // Words, and what stands between them, by turns.
  const parts = quote.split(/([\p{L}\p{M}·]+)/u);
  const at = Math.max(1, parts.findIndex(isWord));
  const reach = parts.length > 6 * WORDS_AROUND ? 2 * WORDS_AROUND : parts.length;
  const [from, to] = [at - reach > 1 ? at - reach : 0, at + reach + 2 < parts.length ? at + reach + 1 : parts.length];
  const source = [splitExcerptName(book).book, placeText({ chapter, page })].filter(Boolean).join(', ');
  // A guest's seat opens no book.
  const canRead = server && (!server.keyRequired || apiKey.get() !== '');
  return (
    <figure className="quotation">
      <blockquote dir="auto">
        {from > 0 && '…'}
        {parts.slice(from, to).map((part, index) => (isWord(part) ? <mark key={index}>{part}</mark> : part))}
        {to < parts.length && '…'}
      </blockquote>
      <figcaption>{position && canRead ? <a href={passageHref(book, position, 1)}>{source}</a> : source}</figcaption>
    </figure>
  );
}

interface Props {
  readonly id: string;
  readonly bearer: string | undefined;
  /** As the server takes it. */
  readonly word: string;
  /** As a reader sees it. */
  readonly shown?: string;
  readonly withMeaning?: boolean;
}

/** What there is to know of a word of a game: its sentence and, if wanted, its meaning. */
export function WordNotes({ id, bearer, word, shown = word, withMeaning = false }: Props): ReactNode {
  const { data, error, reload } = useAnswer(scrabbleRoutes.quotation, { params: { id, word }, bearer });
  if (error?.status === 409) return <p className="hint">{error.detail}</p>;
  if (error) return <ErrorNotice error={error} retry={reload} />;
  if (!data) return <p className="hint">Looking for {shown}…</p>;
  const { evidence, meaning, house } = data;
  return (
    <>
      {withMeaning &&
        (meaning?.senses.length ? (
          <Senses meaning={meaning} brief />
        ) : (
          <p className="hint">Wordmill has meanings in English only, and none for {shown}.</p>
        ))}
      {house && !evidence ? (
        <p className="hint">The house list allows {shown}.</p>
      ) : (
        <Sentence word={shown} evidence={evidence} />
      )}
    </>
  );
}
