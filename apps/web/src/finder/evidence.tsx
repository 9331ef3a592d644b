import { dictionaryRoutes, ENGLISH } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { searchHref } from '../study/subject';
import { Loaded, Notice } from '../ui';

/** Whether the books have a word, and the first sentence with it. */
export function Evidence({ word, books }: { readonly word: string; readonly books: readonly string[] }): ReactNode {
  // The word list has no sentences, so it is asked last.
  const inOrder = [...books].sort((a, b) => Number(a === ENGLISH) - Number(b === ENGLISH));
  const answer = useAnswer(dictionaryRoutes.challenge, { body: { word, books: inOrder } });
  return (
    <Loaded query={answer} waiting="Looking…">
      {({ word: asked, evidence }) => {
        if (!evidence)
          return (
            <Notice>
              No: “{asked}” is not a word of {books.length === 1 ? 'this book' : 'these books'}.
            </Notice>
          );
        if (evidence.book === ENGLISH) return <Notice tone="good">Yes: “{asked}” is in the English word list.</Notice>;
        return (
          <Notice tone="good">
            <figure className="evidence">
              <figcaption>
                Yes: “{asked}” is in{' '}
                <a href={searchHref({ path: ['books', evidence.book] }, asked)} dir="auto">
                  {evidence.book}
                </a>
                .
              </figcaption>
              <blockquote dir="auto">{evidence.quote}</blockquote>
            </figure>
          </Notice>
        );
      }}
    </Loaded>
  );
}
