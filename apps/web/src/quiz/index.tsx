import type { ReactNode } from 'react';
import type { Address } from '../browser/address';
import { useRemembered } from '../browser/remembered';
import { NeedsKey } from '../ui';
import { HostView } from './host-view';
import { JoinView } from './join-view';
import { PupilView } from './pupil-view';
import { SetupView } from './setup-view';
import { tickets } from './tickets';
import './quiz.css';

/** `#/quiz` joins, `#/quiz/new` sets up, `#/quiz/<id>` is a pupil's page and `#/quiz/<id>/host` the teacher's. */
export function QuizSection({ address: { path, query } }: { readonly address: Address }): ReactNode {
  const [, id, role] = path;
  const ticket = useRemembered(tickets).find((held) => held.id === id);
  if (id === 'new') {
    return (
      <NeedsKey>
        <SetupView query={query} />
      </NeedsKey>
    );
  }
  const host = role === 'host' ? (query['token'] ?? ticket?.host) : undefined;
  if (id && host) return <HostView id={id} bearer={host} />;
  if (ticket?.pupil) return <PupilView ticket={ticket} bearer={ticket.pupil} />;
  return <JoinView key={query['code']} code={query['code']} />;
}
