import { isProblem, type Problem } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { ErrorNotice, Page } from '../../ui';

function explain(problem: Problem): Readonly<{ title: string; lead?: string }> {
  if (isProblem(problem, 'unknown-game')) {
    return { title: 'No such game', lead: 'It has expired or been deleted, or the link was cut short.' };
  }
  if (isProblem(problem, 'wrong-token', 'unauthorized')) {
    return { title: 'This link does not open the game', lead: 'Ask a player for an invitation or a link to watch.' };
  }
  return { title: 'The game cannot be loaded' };
}

/** What stands in place of a game that cannot be shown. */
export function Unavailable({ problem, retry }: Readonly<{ problem: Problem; retry?: () => void }>): ReactNode {
  const { title, lead } = explain(problem);
  return (
    <Page title={title} lead={lead} narrow>
      {lead === undefined && <ErrorNotice error={problem} retry={retry} />}
      <a href="#/games">Go to my games</a>
    </Page>
  );
}
