import { ENGLISH } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useAction } from '../../api/use-action';
import { BookPicker } from '../../books/book-picker';
import { type Address, hrefOf, listOf } from '../../browser/address';
import { useRemembered } from '../../browser/remembered';
import { changeQuery, navigate } from '../../browser/router';
import { Button, ErrorNotice, Page } from '../../ui';
import { KINDS } from '../kinds';
import { nickname, places } from '../my-games/places';
import { TileWord } from '../parts/tile';
import { startGame } from './plan';

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

/** The day on this device's calendar, as `2026-01-05`. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function Puzzle({ kind, book, day }: Readonly<{ kind: 'shuffle' | 'ladder'; book: string; day: string }>): ReactNode {
  const { name, emblem, about } = KINDS[kind];
  const begun = useRemembered(places).find(
    ({ game, tokens }) => game.kind === kind && game.daily === day && game.books[0] === book && tokens.some(Boolean),
  )?.game;
  const start = useAction(async () => {
    navigate(await startGame({ kind, books: [book], daily: day, players: [{ name: nickname.get() || 'Reader' }] }));
  });
  return (
    <section className="card stack" aria-label={name}>
      <span aria-hidden="true">
        <TileWord word={emblem} />
      </span>
      <h2>{name}</h2>
      <p className="hint">{about}</p>
      <ErrorNotice error={start.error} />
      {begun ? (
        <a className="button" href={hrefOf(['games', begun.id])}>
          {begun.status === 'over' ? 'See your result' : 'Go on'}
        </a>
      ) : (
        <Button look="primary" busy={start.busy} onClick={() => start.run()}>
          Play {name}
        </Button>
      )}
    </section>
  );
}

/** The day's two puzzles from one book. Each is played once in a browser. */
export function DailyView({ query }: { readonly query: Address['query'] }): ReactNode {
  const [book = ENGLISH] = listOf(query['books']);
  const day = z.iso.date().catch(today).parse(query['day']);
  return (
    <Page
      title={day === today() ? 'Today’s puzzles' : 'The day’s puzzles'}
      lead={`${days.format(new Date(day))}. The same for everyone who picks this book.`}
      narrow
    >
      <BookPicker
        chapters
        label="Book"
        value={[book]}
        onChange={(chosen) => changeQuery({ books: chosen.slice(-1) })}
      />
      <div key={book} className="dailies">
        <Puzzle kind="shuffle" book={book} day={day} />
        <Puzzle kind="ladder" book={book} day={day} />
      </div>
    </Page>
  );
}
