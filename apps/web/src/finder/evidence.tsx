import { bookRoutes, dictionaryRoutes, ENGLISH } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { placeText } from '../books/facts';
import { passageHref } from '../books/links';
import { searchHref, subjectOf } from '../study/subject';
import { Loaded, Notice } from '../ui';
import { Meaning } from './meaning';

const HYPHENATED = /\p{L}[-\u2010\u2011]\p{L}/u;

/** Whether the books have a word, the first sentence with it, and what it means. */
export function Evidence({ word, books }: { readonly word: string; readonly books: readonly string[] }): ReactNode {
  const answer = useAnswer(dictionaryRoutes.challenge, { body: { word, books: [...books] } });
  const source = answer.data?.evidence?.book.split('/')[0];
  const book = useAnswer(bookRoutes.get, source ? { params: { name: source } } : undefined).data;
  return (
    <div className="stack">
      <Loaded query={answer} waiting="Looking…">
        {({ word: asked, evidence }) => {
          if (!evidence)
            return (
              <Notice>
                No: “{asked}” is not a word of {books.length === 1 ? 'this book' : 'these books'}.
                {HYPHENATED.test(word) && ' Hyphens separate words, so check each part by itself.'}
              </Notice>
            );
          if (evidence.book === ENGLISH)
            return <Notice tone="good">Yes: “{asked}” is in the English word list.</Notice>;
          return (
            <Notice tone="good">
              <figure className="evidence">
                <figcaption>
                  Yes: “{asked}” is in{' '}
                  <a href={searchHref(subjectOf([evidence.book]), asked)} dir="auto">
                    {evidence.book}
                  </a>
                  {placeText(evidence) && `, ${placeText(evidence)}`}.
                </figcaption>
                <blockquote dir="auto">{evidence.quote}</blockquote>
                <a href={passageHref(evidence.book, evidence.position, 1)}>Read it in the book</a>
              </figure>
            </Notice>
          );
        }}
      </Loaded>
      {book && <Meaning word={answer.data!.word} language={book.language} />}
    </div>
  );
}
