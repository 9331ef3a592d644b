import { ENGLISH, gameKindSchema, type GameKindName } from '@wordmill/contracts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useAction } from '../../api/use-action';
import { BookPicker } from '../../books/book-picker';
import { type Address, listOf } from '../../browser/address';
import { changeQuery, navigate } from '../../browser/router';
import { Button, ErrorNotice, Form, Loading, Page } from '../../ui';
import { KINDS } from '../kinds';
import { nickname } from '../my-games/places';
import { TileWord } from '../parts/tile';
import { type Options, type SeatPlan, startGame, USUAL_OPTIONS } from './plan';
import { SeatFields } from './seat-fields';
import './setup.css';

function KindField({ kind }: { readonly kind: GameKindName }): ReactNode {
  return (
    <fieldset className="field kinds">
      <legend className="unseen">Game</legend>
      {gameKindSchema.options.map((option) => (
        <label key={option} className="kind">
          <input type="radio" name="kind" checked={option === kind} onChange={() => changeQuery({ kind: option })} />
          <span aria-hidden="true">
            <TileWord word={KINDS[option].emblem} />
          </span>
          <strong>{KINDS[option].name}</strong>
          <span className="hint">{KINDS[option].about}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Chooses a game, its books, players and rules. With `start=1` it begins one against the computer at once. */
export function SetupView({ query }: { readonly query: Address['query'] }): ReactNode {
  const kind = gameKindSchema.catch('scrabble').parse(query['kind']);
  const { name, booksHint, fewest, usuallyAlone, Fields, optionsFor } = KINDS[kind];
  const atOnce = query['start'] === '1';
  // Nothing ticked and nothing asked for look the same in the address.
  const [booksTouched, setBooksTouched] = useState(false);
  const books = query['books'] === undefined && !booksTouched ? [ENGLISH] : listOf(query['books']);
  const [options, setOptions] = useState(USUAL_OPTIONS);
  const [chosenSeats, setSeats] = useState<readonly SeatPlan[]>();

  const me: SeatPlan = { who: 'here', name: nickname.get() };
  const given = chosenSeats ?? [me];
  const needsRival = given.length < fewest || (!chosenSeats && (!usuallyAlone || atOnce));
  const seats: readonly SeatPlan[] = needsRival ? [...given, { who: 'easy', name: '' }] : given;

  const start = useAction(async () => {
    const from = location.hash;
    const plan = { kind, books, seats, options };
    const href = await startGame(plan, await optionsFor(plan));
    // Back must not start another game, and whoever has gone elsewhere meanwhile stays there.
    if (location.hash === from) navigate(href, { replace: atOnce });
  });
  const startAtOnce = useEffectEvent(() => start.run());
  useEffect(() => {
    if (atOnce) startAtOnce();
  }, [atOnce]);
  useEffect(() => {
    if (start.error) changeQuery({ start: undefined });
  }, [start.error]);

  if (atOnce) return <Loading>Laying the table…</Loading>;
  return (
    <Page title="Play" lead="Word games in which a book is the dictionary.">
      <Form className="setup stack" onSubmit={start.run}>
        <KindField kind={kind} />
        <div className="setup-columns">
          <div className="card stack">
            <BookPicker
              hint={booksHint}
              value={books}
              onChange={(chosen) => {
                setBooksTouched(true);
                changeQuery({ books: chosen });
              }}
            />
            <SeatFields seats={seats} fewest={fewest} onChange={setSeats} />
          </div>
          <div className="card stack">
            <Fields options={options} change={(some: Partial<Options>) => setOptions({ ...options, ...some })} />
          </div>
        </div>
        <div className="setup-start">
          <ErrorNotice error={start.error} />
          <Button type="submit" look="primary" busy={start.busy} disabled={books.length === 0}>
            {books.length === 0 ? 'Choose a book' : `Start ${name}`}
          </Button>
        </div>
      </Form>
    </Page>
  );
}
