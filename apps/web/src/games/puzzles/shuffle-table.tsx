import type { ShuffleGame } from '@wordmill/contracts';
import { secureRandom, shuffled } from '@wordmill/kernel';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { useDebounced } from '../../browser/use-debounced';
import { ErrorNotice, plural } from '../../ui';
import { capital, lettersOf, Tile } from '../parts/tile';
import { Tool } from '../parts/tool';
import { Scoreboard } from '../table/scoreboard';
import { nameOf, standingText } from '../table/standing';
import type { TableProps } from '../table/table';
import { newsOf, Rounds, useRounds } from './rounds';
import { WordForm } from './word-form';
import './puzzles.css';

/** The second half of a double tap comes within this time, when the next round may be on the table already. */
const DOUBLE_TAP_MS = 600;

/** What a player has done to one round's letters. */
type Attempt = Readonly<{ round: number; letters: readonly string[]; typed: string; tapped: readonly number[] }>;

/** Which tiles the typed letters use up. Of twins, the one that was tapped goes first. */
function spentTiles({ letters, typed, tapped }: Attempt): Set<number> {
  const spent = new Set<number>();
  const preferred = [...tapped, ...letters.keys()];
  for (const letter of lettersOf(typed.normalize('NFC').toLowerCase())) {
    const index = preferred.find((each) => letters[each] === letter && !spent.has(each));
    if (index !== undefined) spent.add(index);
  }
  return spent;
}

/** Word Shuffle. */
export function ShuffleTable({ game, seats, bearer, mover, myTurn, result }: TableProps<ShuffleGame>): ReactNode {
  const { round, scramble, guesses, guessesLeft, status } = game;
  const [kept, setAttempt] = useState<Attempt>();
  const attempt = kept?.round === round ? kept : { round, letters: lettersOf(scramble), typed: '', tapped: [] };
  const { letters, typed, tapped } = attempt;
  const spent = spentTiles(attempt);
  const clear = (): void => setAttempt((now) => now && { ...now, typed: '', tapped: [] });
  const { data: rounds = [], error, reload } = useRounds(game, bearer);
  const news = newsOf(game, rounds, seats);
  const isFresh = useDebounced(round, DOUBLE_TAP_MS) !== round;
  const prompt =
    guesses.length > 0 ? `Not “${guesses.at(-1)!}”.` : round === 1 && 'Which word of the book has these letters?';

  return (
    <div className="puzzle">
      <Scoreboard game={game} seats={seats} />
      {result}
      {status === 'over' && <p className="table-talk">{news}</p>}
      {status === 'playing' && (
        <section className="card puzzle-card" style={{ '--letters': letters.length } as CSSProperties}>
          <h2 className="eyebrow">
            Round {round} {game.options.rounds ? `of ${game.options.rounds}` : `· first to ${game.options.target}`}
          </h2>
          <div className="scramble" role="group" aria-label="Letters" dir="auto">
            {letters.map((letter, index) => (
              <button
                key={index}
                type="button"
                className="tile-button"
                aria-label={letter}
                disabled={spent.has(index)}
                onClick={() => myTurn && setAttempt({ ...attempt, typed: typed + letter, tapped: [...tapped, index] })}
              >
                <Tile letter={capital(letter)} />
              </button>
            ))}
          </div>
          <div className="table-talk">
            <p role="status">
              {news} {prompt}
              <span className="unseen">
                {' '}
                {standingText(game, seats)}: {letters.join(' ')}
              </span>
            </p>
          </div>
          {seats.length > 0 && (
            <WordForm
              label={seats.length > 1 && myTurn ? `${nameOf(game, game.turn)}’s guess` : 'Your guess'}
              action="Guess"
              value={typed}
              onChange={(text) => setAttempt({ ...attempt, typed: text })}
              canSend={myTurn}
              busy={mover.sending === 'guess'}
              onSend={() => mover.send({ type: 'guess', word: typed, round }, clear)}
            />
          )}
          <ErrorNotice error={mover.failed?.problem} />
          <p className="hint">
            {plural(guessesLeft, 'guess', 'guesses')} left, worth {plural(guessesLeft, 'point')}
            {guesses.map((guess, index) => (
              <span key={index}>
                {' · '}
                <s>{guess}</s>
              </span>
            ))}
          </p>
          {seats.length > 0 && (
            <div className="puzzle-tools">
              <Tool look="quiet" icon="undo" disabled={typed === ''} onClick={clear}>
                Clear
              </Tool>
              <Tool
                look="quiet"
                icon="shuffle"
                onClick={() => setAttempt({ ...attempt, letters: shuffled(letters, secureRandom()), tapped: [] })}
              >
                Shuffle
              </Tool>
              <Tool
                look="quiet"
                icon="reveal"
                disabled={!myTurn}
                busy={mover.sending === 'reveal'}
                aria-disabled={isFresh}
                onClick={() => isFresh || mover.send({ type: 'reveal', round })}
              >
                Reveal
              </Tool>
            </div>
          )}
        </section>
      )}
      <ErrorNotice error={error} retry={reload} />
      <Rounds game={game} rounds={rounds} bearer={bearer} />
    </div>
  );
}

export function shuffleEnding({ ending, options }: ShuffleGame): string {
  return ending === 'rounds' ? `${plural(options.rounds!, 'word')} played.` : `The first to ${options.target} points.`;
}
