import type { RequestFor, Route } from '@wordmill/contracts';
import { type ReactNode, useId } from 'react';
import { download, saveFile } from '../api/download';
import { useAction } from '../api/use-action';
import type { Question } from '../api/use-query';
import { type CitedFigure, pictureOf } from '../charts/chart';
import { Button, ErrorNotice, Icon } from '../ui';
import { fileNameOf, type Subject } from './subject';

interface SectionProps {
  readonly title: ReactNode;
  /** Stands at the other end of the heading. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className="stack study-section" aria-labelledby={id}>
      <header className="row between">
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

interface ExportProps<R extends Route> {
  readonly subject: Subject;
  readonly route: R;
  readonly question: Question<R>;
  /** What the files are called, if not after the route. */
  readonly name?: string;
  /** The chart on the screen. */
  readonly chart?: CitedFigure;
}

/** Saves every row of a research table, with the options that it is shown with, or its chart as a picture. */
export function ExportButtons<R extends Route>({
  subject,
  route,
  question,
  chart,
  ...props
}: ExportProps<R>): ReactNode {
  const { name = route.path.split('/').at(-1)! } = props;
  const save = useAction(async (format: string) => {
    const fileName = fileNameOf(subject, `${name.replaceAll(' ', '-')}.${format}`);
    if (chart && ['svg', 'png'].includes(format)) return saveFile(await pictureOf(chart, format), fileName);
    const limit = route.query && 'limit' in route.query.shape ? 'all' : undefined;
    const request = { params: { name: subject.book?.name }, query: { ...question, format, limit } };
    return download(route, request as unknown as RequestFor<R>, fileName);
  });
  return (
    <div className="exports">
      <Icon name="download" />
      {['CSV', 'JSON', ...(chart ? ['SVG', 'PNG'] : [])].map((format) => (
        <Button
          key={format}
          look="quiet"
          busy={save.busy}
          aria-label={`Download the ${name} as ${format}`}
          onClick={() => save.run(format.toLowerCase())}
        >
          {format}
        </Button>
      ))}
      <ErrorNotice error={save.error} />
    </div>
  );
}
