import { ENGLISH, gameKindSchema, type GameKindName, type WordChoice } from '@wordmill/contracts';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useAction } from '../../api/use-action';
import { useQuery } from '../../api/use-query';
import { BookPicker } from '../../books/book-picker';
import { type Address, hrefOf, listOf } from '../../browser/address';
import { changeQuery, navigate } from '../../browser/router';
import { Button, ErrorNotice, Form, Loading, Notice, Page, Switch } from '../../ui';
import { KINDS } from '../kinds';
import { nickname } from '../my-games/places';
import { TileWord } from '../parts/tile';
import { inPlayersWords } from '../table/wording';
import type { FieldsProps } from './option-fields';
import {
  IN_ENGLISH,
  type Options,
  planOf,
  type SeatPlan,
  startPlan,
  type Tongue,
  tongueOf,
  USUAL_OPTIONS,
} from './plan';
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

function WordFields({
  tongue,
  hasBook,
  ...props
}: FieldsProps & Readonly<{ tongue: Tongue; hasBook: boolean }>): ReactNode {
  const { kind, choice, options, change } = props;
  const { foreign } = tongue;
  const choices = Object.entries(KINDS[kind].wordChoices) as [WordChoice, readonly [string, string]][];
  return (
    <fieldset className="field word-choices">
      <legend>Which words count</legend>
      {choices.map(([value, [label]]) => (
        <label key={value}>
          <input
            type="radio"
            name="choice"
            checked={value === choice}
            disabled={!hasBook && value !== 'dictionary'}
            onChange={() => change({ choice: value })}
          />
          {label}
        </label>
      ))}
      <p className="hint">{hasBook ? KINDS[kind].wordChoices[choice][1] : 'Tick a book to play with its words.'}</p>
      {foreign && choice !== 'book' && (
        <Notice tone="bad">
          <bdi>{foreign.name}</bdi> is not in {foreign.isLatin ? 'English' : 'the Latin alphabet'}, and the dictionary
          is. {foreign.isLatin ? 'Their words will be mixed.' : 'One set of letters cannot spell both.'} Choose “
          {KINDS[kind].wordChoices.book[0]}”.
        </Notice>
      )}
      <div>
        <Switch checked={options.fair} onChange={(fair) => change({ fair })}>
          Fair words: no names, numerals or abbreviations
        </Switch>
      </div>
    </fieldset>
  );
}

/** Chooses a game, its books, players and rules. With `start=1` it begins one against the computer at once. */
export function SetupView({ query }: { readonly query: Address['query'] }): ReactNode {
  const kind = gameKindSchema.catch('scrabble').parse(query['kind']);
  const { name, fewest, usuallyAlone, Fields, optionsFor } = KINDS[kind];
  const atOnce = query['start'] === '1';
  const asked = listOf(query['books']);
  const books = asked.filter((book) => book !== ENGLISH);
  const [options, setOptions] = useState<Options>({
    ...USUAL_OPTIONS,
    choice: asked.length > books.length && books.length > 0 ? 'bonus' : undefined,
  });
  const [chosenSeats, setSeats] = useState<readonly SeatPlan[]>();

  const me: SeatPlan = { who: 'here', name: nickname.get() };
  const given = chosenSeats ?? [me];
  const needsRival = given.length < fewest || (!chosenSeats && (!usuallyAlone || atOnce));
  const seats: readonly SeatPlan[] = needsRival ? [...given, { who: 'easy', name: '' }] : given;

  const wish = { kind, books, seats, options };
  const tongue = useQuery(`tongue ${books.join()}`, (signal) => tongueOf(books, signal)).data ?? IN_ENGLISH;
  const fields = { ...planOf(wish, tongue), change: (some: Partial<Options>) => setOptions({ ...options, ...some }) };

  const start = useAction(async () => {
    const from = location.hash;
    const settled = planOf(wish, await tongueOf(books));
    const href = await startPlan(settled, await optionsFor(settled));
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
    <Page
      title="Play"
      lead="Word games in which a book is the dictionary."
      actions={
        <>
          <a className="button" href={hrefOf(['play', 'daily'], { books: books.slice(0, 1) })}>
            Today’s puzzles
          </a>
          <a className="button" href="#/play/analysis">
            Analysis board
          </a>
        </>
      }
    >
      <Form className="setup stack" onSubmit={start.run}>
        <KindField kind={kind} />
        <div className="setup-columns">
          <div className="card stack">
            <BookPicker
              chapters
              except={[ENGLISH]}
              value={books}
              onChange={(chosen) => changeQuery({ books: chosen })}
            />
            <WordFields {...fields} tongue={tongue} hasBook={books.length > 0} />
            <SeatFields seats={seats} fewest={fewest} onChange={setSeats} />
          </div>
          <div className="card stack">
            <Fields {...fields} />
          </div>
        </div>
        <div className="setup-start">
          <ErrorNotice error={inPlayersWords(start.error)} />
          <Button type="submit" look="primary" busy={start.busy}>
            Start {name}
          </Button>
        </div>
      </Form>
    </Page>
  );
}
