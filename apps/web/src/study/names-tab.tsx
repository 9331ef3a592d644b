import { type NameRow, RESEARCH_LIMITS, researchRoutes, wordRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer, usePages } from '../api/use-query';
import { Findings } from '../books/findings';
import { Empty, ErrorNotice, formatNumber, Loaded, MoreButton, plural } from '../ui';
import { OpeningStrip, PARTS } from './dispersion-plot';
import { ExportButtons, Section } from './parts';
import { searchHref, type Subject, type TabProps } from './subject';

const route = wordRoutes.names;
const AT_ONCE = RESEARCH_LIMITS.terms;

/** As many names as one question can plot. A name that is also a word is sought with its capital. */
function Rows({ subject, names }: { readonly subject: Subject; readonly names: readonly NameRow[] }): ReactNode {
  const searchOf = (exact: boolean): Subject['selection'] & { case?: 'exact' } => ({
    ...subject.selection,
    case: exact ? 'exact' : undefined,
  });
  const termsOf = (exact: boolean): string[] =>
    names.filter(({ alsoWord }) => alsoWord === exact).map(({ written }) => written);
  const requestOf = (exact: boolean): { query: { q: string[]; parts: number } } | undefined =>
    termsOf(exact).length > 0 ? { query: { ...searchOf(exact), q: termsOf(exact), parts: PARTS } } : undefined;
  const anyCase = useAnswer(researchRoutes.corpusDispersion, requestOf(false));
  const capitalised = useAnswer(researchRoutes.corpusDispersion, requestOf(true));

  return names.map(({ word, written, count, firstChapter, alsoWord }, at) => {
    const { data, error, reload } = alsoWord ? capitalised : anyCase;
    const term = data?.terms.findIndex(({ q }) => q === written) ?? -1;
    return (
      <tr key={word}>
        <th scope="row">
          <a href={searchHref(subject, written, { case: searchOf(alsoWord).case })} dir="auto">
            {written}
          </a>
        </th>
        <td className="bars">
          {data && term >= 0 && <OpeningStrip dispersion={data} term={term} search={searchOf(alsoWord)} />}
          {at === 0 && <ErrorNotice error={error} retry={reload} />}
        </td>
        <td className="number">{formatNumber(count)}</td>
        <td className="number">{firstChapter ?? '–'}</td>
      </tr>
    );
  });
}

/** A book's people and places, with where each appears. */
export function NamesTab({ subject }: TabProps): ReactNode {
  const question = { chapters: subject.chapters };
  const table = usePages(route, { params: { name: subject.book!.name }, query: { ...question, limit: 2 * AT_ONCE } });
  const names = table.data?.flatMap((page) => page.names) ?? [];
  const groups = Array.from({ length: Math.ceil(names.length / AT_ONCE) }, (_, i) =>
    names.slice(i * AT_ONCE, (i + 1) * AT_ONCE),
  );
  return (
    <Section title="People and places" aside={<ExportButtons {...{ subject, route, question }} />}>
      <Loaded query={table} waiting="Reading the text…">
        {([first]) => (
          <>
            <Findings of={first} />
            {first.total === 0 ? (
              <Empty title="No name was found.">
                A name is a word that the text gives a capital within a sentence.
              </Empty>
            ) : (
              <>
                <p className="hint">
                  {plural(first.total, 'name')}, told by their capitals. Click a bar to open the book there.
                </p>
                <table className="table chart names">
                  <thead>
                    <tr>
                      <th scope="col">Name</th>
                      <th scope="col">From start to end</th>
                      <th scope="col" className="number">
                        Count
                      </th>
                      <th scope="col" className="number">
                        First <span className="wide-only">in chapter</span>
                      </th>
                    </tr>
                  </thead>
                  <tbody>
                    {groups.map((group, at) => (
                      <Rows key={at} subject={subject} names={group} />
                    ))}
                  </tbody>
                </table>
              </>
            )}
            <MoreButton more={table.more} />
          </>
        )}
      </Loaded>
    </Section>
  );
}
