import type { ShuffleGame } from '@wordmill/contracts';
import { secureRandom, shuffled } from '@wordmill/kernel';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { ErrorNotice, plural } from '../../ui';
import { capital, lettersOf, Tile } from '../parts/tile';
import { Tool } from '../parts/tool';
import { Scoreboard } from '../table/scoreboard';
import { nameOf, standingText } from '../table/standing';
import type { TableProps } from '../table/table';
import { Rounds } from './rounds';
import { WordForm } from './word-form';
import './puzzles.css';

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

function newsOf(game: ShuffleGame): string {
  const { guesses, lastRound } = game;
  if (guesses.length > 0 && game.status !== 'over') return `Not “${guesses.at(-1)!}”.`;
  if (!lastRound) return 'Which word of the book has these letters?';
  const { seat, word, points } = lastRound;
  return points > 0
    ? `${nameOf(game, seat)} found “${word}” for ${plural(points, 'point')}.`
    : `The word was “${word}”.`;
}

/** Word Shuffle. */
export function ShuffleTable({ game, seats, bearer, mover, myTurn, result }: TableProps<ShuffleGame>): ReactNode {
  const { round, scramble, guesses, guessesLeft, status } = game;
  const [kept, setAttempt] = useState<Attempt>();
  const attempt = kept?.round === round ? kept : { round, letters: lettersOf(scramble), typed: '', tapped: [] };
  const { letters, typed, tapped } = attempt;
  const spent = spentTiles(attempt);
  const clear = (): void => setAttempt((now) => now && { ...now, typed: '', tapped: [] });

  return (
    <div className="puzzle">
      <Scoreboard game={game} seats={seats} />
      {result}
      {status === 'playing' && (
        <section className="card puzzle-card" style={{ '--letters': letters.length } as CSSProperties}>
          <h2 className="eyebrow">
            Round {round} · first to {game.options.target}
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
              {newsOf(game)}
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
              onSend={() => mover.send({ type: 'guess', word: typed }, clear)}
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
                onClick={() => mover.send({ type: 'reveal' })}
              >
                Reveal
              </Tool>
            </div>
          )}
        </section>
      )}
      <Rounds game={game} bearer={bearer} />
    </div>
  );
}

export function shuffleEnding({ options }: ShuffleGame): string {
  return `The first to ${options.target} points.`;
}
