import type { ScrabbleGame, ScrabbleVerdict, UnfairKind } from '@wordmill/contracts';
import { facesOf, type Square, tileLabel, writeTiles } from '@wordmill/scrabble';
import { Fragment, type ReactNode, useState } from 'react';
import { Button, Icon } from '../../ui';
import { Sentence, WordNotes } from '../parts/word-notes';
import { nameOf } from '../table/standing';
import { deedOf, newsFrom, wordsThrough } from './scoresheet';

interface WordProps {
  readonly game: ScrabbleGame;
  readonly bearer: string | undefined;
  readonly word: string;
  readonly withMeaning?: boolean;
}

/** Where a word on the board comes from: a book, or the house list. */
export function BoardWord({ game, bearer, word, withMeaning }: WordProps): ReactNode {
  return (
    <WordNotes id={game.id} bearer={bearer} word={writeTiles(word)} shown={tileLabel(word)} withMeaning={withMeaning} />
  );
}

const KINDS_OF_WORD: Readonly<Record<UnfairKind, string>> = {
  name: 'a name',
  numeral: 'a Roman numeral',
  abbreviation: 'an abbreviation',
  letter: 'a stray letter',
};

/** How a challenge was settled, word by word. */
export function Verdicts({ verdicts }: { readonly verdicts: readonly ScrabbleVerdict[] }): ReactNode {
  return verdicts.map(({ word, valid, house, kind, evidence }) => {
    const shown = tileLabel(word);
    const ruling = house
      ? `The house list ${valid ? 'allows' : 'bans'} ${shown}.`
      : kind && `${shown} is ${KINDS_OF_WORD[kind]} in this book.`;
    return (
      <Fragment key={word}>
        {ruling && <p className="hint">{ruling}</p>}
        {(!ruling || evidence) && <Sentence word={shown} evidence={evidence} />}
      </Fragment>
    );
  });
}

/** What lies over the board: the verdict on a challenge until it is put away, or the words of a tile that was tapped. */
export interface BoardCard {
  readonly card: ReactNode;
  /** Puts away what is shown, and shows the words through a square, if it has any. */
  readonly look: (square: Square | undefined) => void;
  /** Puts away the words, but not a verdict, which may have come while tiles were being laid. */
  readonly lookAway: () => void;
}

export function useBoardCard(game: ScrabbleGame, bearer: string | undefined): BoardCard {
  const [tapped, setTapped] = useState<Square>();
  const [read, setRead] = useState(-1);
  const { history, board } = game;
  const line = history.findLastIndex(({ type }) => type === 'challenge');
  const challenge = line > read && line >= newsFrom(game) ? history[line] : undefined;
  const words = tapped ? wordsThrough(board, tapped).map((word) => facesOf(word, game.rules.tiles)) : [];

  function look(square: Square | undefined): void {
    setRead(line);
    setTapped(square);
  }

  function cardOf(label: string, row: number, content: ReactNode): ReactNode {
    return (
      <section
        className="board-card"
        aria-label={label}
        aria-live="polite"
        data-low={row < board.length / 2 - 1 || undefined}
      >
        {content}
        <Button look="quiet" aria-label="Put it away" onClick={() => look(undefined)}>
          <Icon name="close" />
        </Button>
      </section>
    );
  }

  let card: ReactNode;
  if (challenge?.type === 'challenge') {
    const play = history.slice(0, line).findLast((entry) => entry.type === 'play')!;
    card = cardOf(
      'The challenge',
      play.placed[0]!.row,
      <>
        <h2>
          {nameOf(game, challenge.seat)} {deedOf(challenge)}
        </h2>
        <Verdicts verdicts={challenge.verdicts.toSorted((a, b) => Number(a.valid) - Number(b.valid))} />
      </>,
    );
  } else if (tapped && words.length > 0) {
    const notes = [...new Set(words)].map((word) => (
      <Fragment key={word}>
        <h2 translate="no">{tileLabel(word)}</h2>
        <BoardWord game={game} bearer={bearer} word={word} withMeaning />
      </Fragment>
    ));
    card = cardOf('About this word', tapped.row, notes);
  }
  return { card, look, lookAway: () => setTapped(undefined) };
}
