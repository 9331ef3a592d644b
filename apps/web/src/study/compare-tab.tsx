import { ENGLISH, MAX_BOOKS_PER_REQUEST, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer, usePages } from '../api/use-query';
import { BookPicker } from '../books/book-picker';
import { listOf } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Empty, ErrorNotice, Loaded, plural } from '../ui';
import { Keywords } from './keywords';
import { MeasureTable } from './measures';
import { Notices, Section } from './parts';
import { StopWordSwitch, useStopWords } from './stop-words';
import { searchHref, type TabProps } from './subject';

const { corpusKeywords, corpusMeasures } = researchRoutes;
const ROWS_SHOWN = 20;

function SideBySide({ books }: { readonly books: string[] }): ReactNode {
  const measures = useAnswer(corpusMeasures, { query: { books } });
  return (
    <Section title="Side by side">
      <Loaded query={measures} waiting="Reading the texts…">
        {(data) => <MeasureTable books={data.books} />}
      </Loaded>
    </Section>
  );
}

export function CompareTab({ subject, query }: TabProps): ReactNode {
  const own = subject.selection.books ?? [];
  const chosen = listOf(query['against']);
  const shared = { ...subject.selection, ...useStopWords(query), against: chosen.length > 0 ? chosen : undefined };
  const [moreHere, moreThere] = [
    { ...shared, direction: 'more' },
    { ...shared, direction: 'less' },
  ] as const;
  const more = usePages(corpusKeywords, { query: { ...moreHere, limit: ROWS_SHOWN } });
  const less = usePages(corpusKeywords, { query: { ...moreThere, limit: ROWS_SHOWN } });
  const others = more.data?.[0].provenance.against?.map(({ name }) => name) ?? [];
  const all = [...own, ...others];
  const canName = others.length > 0 && all.length <= MAX_BOOKS_PER_REQUEST;
  const there = canName ? { path: ['books', others.join(',')] } : { path: ['corpus', 'all'] };

  function results(): ReactNode {
    if (more.error?.code === 'nothing-to-compare' && chosen.length === 0) {
      return (
        <Empty title="The library has no other book in this language.">
          <p>
            <a href="#/">Add one</a>, and see which words set this one apart.
          </p>
        </Empty>
      );
    }
    if (more.error)
      return <ErrorNotice error={more.error} retry={() => [more, less].forEach(({ reload }) => reload())} />;
    return (
      <>
        <Notices notices={more.data?.[0].notices ?? []} />
        <div className="columns even">
          <Keywords
            title="Used more here"
            subject={subject}
            question={moreHere}
            table={more}
            hrefOfWord={(word) => searchHref(subject, word)}
          />
          <Keywords
            title="Used more there"
            subject={subject}
            question={moreThere}
            table={less}
            hrefOfWord={(word) => searchHref(there, word)}
          />
        </div>
        <p className="hint">
          Keyness is the log-likelihood: above 15.13, p &lt; 0.0001. Each 1 of log ratio is a doubling of the rate.
        </p>
        {canName && <SideBySide books={all} />}
      </>
    );
  }

  return (
    <>
      <div>
        <BookPicker
          label="Compare with"
          hint={
            chosen.length === 0 &&
            others.length > 0 &&
            `Until you choose: every other book in the same language (${plural(others.length, 'book')}).`
          }
          value={chosen}
          except={[...own, ENGLISH]}
          onChange={(against) => changeQuery({ against })}
        />
        <StopWordSwitch subject={subject} query={query} />
      </div>
      {results()}
    </>
  );
}
