import { dictionaryRoutes, type RequestFor } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { usePages } from '../api/use-query';
import { Button, CopyButton, Dialog, Empty, Loaded, MoreButton, plural } from '../ui';
import { Evidence } from './evidence';

const route = dictionaryRoutes.findWords;
const PAGE = 300;

type Question = NonNullable<RequestFor<typeof route>['query']> & { readonly books: string[] };

function byLength(words: readonly string[]): [number, string[]][] {
  const groups = new Map<number, string[]>();
  for (const word of words) {
    const length = word.match(/\P{M}/gu)?.length ?? 0;
    groups.set(length, [...(groups.get(length) ?? []), word]);
  }
  return [...groups];
}

/** The words that fit, the longest first. Each opens its sentence from the book. */
export function FoundWords({ question }: { readonly question: Question }): ReactNode {
  const [opened, setOpened] = useState<string>();
  const found = usePages(route, { query: { ...question, order: 'longest', limit: PAGE } });
  return (
    <Loaded query={found} waiting="Looking…">
      {(pages) => {
        const words = pages.flatMap((page) => page.words);
        const hints = pages[0].notices?.[0] && pages[0].notices.join(' ');
        if (words.length === 0)
          return <Empty title="No word fits.">{hints ?? 'Try a ? for one of the letters, or another book.'}</Empty>;
        return (
          <>
            <div className="row between">
              <h2 aria-live="polite">
                {pages.at(-1)!.next && 'The first '}
                {plural(words.length, 'word')}
              </h2>
              <CopyButton text={words.join('\n')} />
            </div>
            {hints && <p className="hint">{hints}</p>}
            {byLength(words).map(([length, group]) => (
              <section key={length} className="found">
                <h3 className="eyebrow">{plural(length, 'letter')}</h3>
                <ul className="bare">
                  {group.map((word) => (
                    <li key={word}>
                      <button type="button" dir="auto" onClick={() => setOpened(word)}>
                        {word}
                      </button>
                    </li>
                  ))}
                </ul>
              </section>
            ))}
            <MoreButton more={found.more} />
            {opened && (
              <Dialog title={opened} onClose={() => setOpened(undefined)}>
                <Evidence word={opened} books={question.books} />
                <div className="row end">
                  <Button onClick={() => setOpened(undefined)}>Close</Button>
                </div>
              </Dialog>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
