import type { RequestFor, Route } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { download } from '../api/download';
import { useAction } from '../api/use-action';
import type { Question } from '../api/use-query';
import { Button, ErrorNotice, Icon } from '../ui';
import { fileNameOf, type Subject } from './subject';

interface Props<R extends Route> {
  readonly subject: Subject;
  readonly route: R;
  readonly question: Question<R>;
}

/** Saves every row of a research table, with the options that it is shown with. */
export function ExportButtons<R extends Route>({ subject, route, question }: Props<R>): ReactNode {
  const table = route.path.split('/').at(-1)!;
  const limit = route.query && 'limit' in route.query.shape ? 'all' : undefined;
  const save = useAction((format: string) => {
    const request = { query: { ...question, format, limit } } as unknown as RequestFor<R>;
    return download(route, request, fileNameOf(subject, `${table}.${format}`));
  });
  return (
    <div className="exports">
      {['CSV', 'JSON'].map((format) => (
        <Button
          key={format}
          look="quiet"
          busy={save.busy}
          aria-label={`Download the ${table} as ${format}`}
          onClick={() => save.run(format.toLowerCase())}
        >
          <Icon name="download" />
          {format}
        </Button>
      ))}
      <ErrorNotice error={save.error} />
    </div>
  );
}
