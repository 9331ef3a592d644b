import { type Book, bookRoutes, researchRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { download } from '../api/download';
import { useAction } from '../api/use-action';
import { Button, CopyButton, ErrorNotice, formatNumber, Icon } from '../ui';
import { ExportButtons, Section } from './parts';
import { fileNameOf, type Subject, type TabProps } from './subject';

const { corpusWords, corpusPhrases, corpusMeasures } = researchRoutes;

function Offer({ title, about, children }: Readonly<{ title: string; about: string; children: ReactNode }>): ReactNode {
  return (
    <li className="row between">
      <div>
        <h3>{title}</h3>
        <p className="hint">{about}</p>
      </div>
      {children}
    </li>
  );
}

function Report({ subject, book: { name } }: { readonly subject: Subject; readonly book: Book }): ReactNode {
  const save = useAction(() =>
    download(
      bookRoutes.report,
      { params: { name }, query: { chapters: subject.chapters } },
      fileNameOf(subject, 'report.txt'),
    ),
  );
  return (
    <Offer title="Report" about="The counts and the top ten, easy to read.">
      <Button look="quiet" aria-label="Download the report as text" busy={save.busy} onClick={() => save.run()}>
        <Icon name="download" />
        Text
      </Button>
      <ErrorNotice error={save.error} />
    </Offer>
  );
}

function Source({ book }: { readonly book: Book }): ReactNode {
  const facts = Object.entries({
    Name: book.name,
    ...book.record,
    'SHA-256': book.hash,
    Bytes: book.size === undefined ? undefined : formatNumber(book.size),
    Format: book.format,
    Encoding: book.encoding,
    Language: book.language,
    'Gutenberg’s header and licence': book.options?.boilerplate === 'keep' ? 'counted' : 'left out, if there',
    'Token rules': book.tokenRules?.toString(),
  }).filter(([, value]) => value !== undefined);
  return (
    <Section title="To cite this text" aside={<CopyButton text={facts.map((fact) => fact.join(': ')).join('\n')} />}>
      <dl className="measures source">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{String(value)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function DownloadsTab({ subject }: TabProps): ReactNode {
  const { book, selection } = subject;
  return (
    <div className="columns">
      <Section title="Whole tables">
        <ul className="bare offers">
          {book && <Report subject={subject} book={book} />}
          <Offer title="Word list" about="Every word, with its count and rate.">
            <ExportButtons subject={subject} route={corpusWords} question={selection} />
          </Offer>
          <Offer title="Phrases" about="Every pair of words that comes twice.">
            <ExportButtons subject={subject} route={corpusPhrases} question={selection} />
          </Offer>
          <Offer title="Measures" about="Lengths, variety and readability.">
            <ExportButtons subject={subject} route={corpusMeasures} question={selection} />
          </Offer>
        </ul>
        <p className="hint">
          A search or a comparison is saved from its own page, with the options that you see there. Each file names the
          texts and options that it was made from.
        </p>
      </Section>
      {book && <Source book={book} />}
    </div>
  );
}
