import type { ScrabblePlayList } from '@wordmill/contracts';
import {
  BLANK,
  type Board as Rows,
  place,
  type Replay,
  tileLabel,
  withTileIds,
  withTiles,
  withWrittenTiles,
  writeTiles,
} from '@wordmill/scrabble';
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { type Query, useQuery } from '../../api/use-query';
import { useDebounced } from '../../browser/use-debounced';
import { Button, Field, formatNumber, Loaded, plural } from '../../ui';
import { Board } from '../scrabble/board';
import { type Cursor, NO_DRAFT, tapSquare } from '../scrabble/draft';
import { Points } from '../scrabble/history';
import { keyEffect, type Typed } from '../scrabble/keyboard';
import { PlayedWord } from '../scrabble/pieces';
import { bonusSquares } from '../scrabble/scoresheet';
import { VERBATIM } from '../setup/option-fields';
import { Editor } from './editor';
import { backFrom, boardAfter, deedOf, scoresAfter, standingTurns, tilesIn, withEveryTile, writeAt } from './position';
import './analysis.css';

const PLAYS = 10;

type Play = ScrabblePlayList['moves'][number];
type Search = Readonly<{ board: string[]; rack: string; limit: number; rank: 'equity' }>;

interface Props {
  readonly replay: Replay;
  /** Names whatever `search` judges by, so that it is asked again when that changes. */
  readonly judge: string;
  readonly search: (position: Search, signal: AbortSignal) => Promise<ScrabblePlayList>;
}

interface PlaysProps {
  readonly plays: Query<ScrabblePlayList>;
  /** What the record has for this position. */
  readonly made: Replay['turns'][number] | undefined;
  readonly shown: Play | undefined;
  readonly onShow: (play: Play | undefined) => void;
}

function BestPlays({ plays, made, shown, onShow }: PlaysProps): ReactNode {
  return (
    <Loaded query={plays} waiting="Looking for plays…">
      {({ total, moves }) => (
        <div>
          <p className="hint">
            {total === 0 ? 'This rack has no play.' : `The best of ${plural(total, 'play')}, by score and tiles kept.`}
          </p>
          <ol className="bare moves" aria-label="Best plays">
            {moves.map((play) => (
              <li key={play.at + play.word}>
                <button
                  type="button"
                  className="review-turn best-play"
                  aria-pressed={play === shown}
                  onClick={() => onShow(play === shown ? undefined : play)}
                >
                  <span>
                    <PlayedWord {...play} />
                    {play.at === made?.at && play.word === made.word && <span className="hint"> played</span>}
                  </span>
                  <span className="hint">{play.leave && `keeps ${tileLabel(play.leave)}`}</span>
                  <span className="move-score">{play.score}</span>
                  <span className="move-total">
                    <span className="unseen">equity </span>
                    {formatNumber(play.equity ?? play.score, 1)}
                  </span>
                </button>
              </li>
            ))}
          </ol>
        </div>
      )}
    </Loaded>
  );
}

function Turns({
  replay,
  step,
  onStep,
}: Readonly<{ replay: Replay; step: number; onStep: (step: number) => void }>): ReactNode {
  return (
    <ol className="bare moves" aria-label="Moves">
      {replay.turns.map((turn, index) => (
        <li key={index}>
          <button
            type="button"
            className="review-turn move"
            aria-pressed={index === step}
            onClick={() => onStep(index)}
          >
            <span>
              <bdi className="move-player">{replay.players[turn.seat]!.name}</bdi>{' '}
              {turn.at && turn.word ? <PlayedWord at={turn.at} word={turn.word} /> : deedOf(turn)}
            </span>
            <Points {...turn} />
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Steps through a record. At each turn, and in any position made from it, it lists the best plays. */
export function AnalysisBoard({ replay, judge, search }: Props): ReactNode {
  const { rules, players, turns } = replay;
  const [step, setStep] = useState(turns.length);
  const [own, setOwn] = useState<{ board?: Rows; rack?: string }>();
  const [cursor, setCursor] = useState<Cursor>();
  const [begun, setBegun] = useState<Typed['begun']>();
  const [chosen, setChosen] = useState<Play>();

  const area = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (turns.length > 0) area.current!.scrollIntoView({ block: 'nearest' });
  }, [turns]);

  const turn = turns[step];
  const isMove = turn !== undefined && ['play', 'exchange', 'pass'].includes(turn.type);
  const board = own?.board ?? boardAfter(replay, step);
  const typedRack = own?.rack ?? (isMove ? writeTiles(turn.rack) : '');
  const rack = tilesIn(typedRack, rules, 'rack');

  const question = rack ? JSON.stringify(['plays', judge, board, rack]) : undefined;
  const plays = useQuery(useDebounced(question, 150) === question ? question : undefined, async (signal) =>
    withTileIds(
      await search(withWrittenTiles({ board: [...board], rack: rack!, limit: PLAYS, rank: 'equity' }), signal),
    ),
  );
  const shown = chosen && !plays.loading && plays.data?.moves.includes(chosen) ? chosen : undefined;
  const tried = shown && place(board, shown, rules);
  const played = own?.board ? undefined : turn;
  const loose = tried?.ok ? tried.value.tiles : (played?.placed ?? []);

  function goTo(next: number): void {
    setStep(Math.max(0, Math.min(turns.length, next)));
    setOwn(undefined);
    setBegun(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.target as Element).matches('[role=grid]') || event.key === BLANK) return;
    const effect = keyEffect({ draft: withEveryTile(board, cursor, rules), begun }, event, rules);
    if (!effect || effect === 'enter') return;
    event.preventDefault();
    const { draft } = effect;
    const isErasing = event.key === 'Delete' || event.key === 'Backspace';
    const at = cursor && event.key === 'Backspace' ? backFrom(board, cursor) : draft.cursor;
    if (isErasing && at) setOwn({ ...own, board: writeAt(board, at) });
    else if (draft.laid.length > 0) setOwn({ ...own, board: withTiles(draft.board, draft.laid) });
    setCursor(at);
    setBegun(effect.begun);
  }

  // On the board and in a field the arrows move the cursor, and anywhere else they step through the game.
  const onArrow = useEffectEvent((event: globalThis.KeyboardEvent) => {
    const distance = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isTaken = event.altKey || event.metaKey || (event.target as Element).matches('[role=grid], input, select');
    if (distance && !isTaken && turns.length > 0) goTo(step + distance);
  });
  useEffect(() => {
    const mounted = new AbortController();
    addEventListener('keydown', (event) => onArrow(event), { signal: mounted.signal });
    return () => mounted.abort();
  }, []);

  function caption(): string {
    if (own) return 'Your own position.';
    if (!turn) return turns.length > 0 ? 'The end of the game.' : 'Type words on the board, and give a rack.';
    const deed = turn.word ? `played ${tileLabel(turn.word)} for ${turn.score}` : deedOf(turn);
    return `${step + 1} of ${turns.length}: ${players[turn.seat]!.name} ${deed}.`;
  }

  const steps = [
    ['First turn', '⇤', 0],
    ['Turn before', '←', own ? step : step - 1],
    ['Next turn', '→', step + 1],
    ['End of the game', '⇥', turns.length],
  ] as const;
  return (
    <div className="scrabble analysis" style={{ '--shape': board[0]!.length / board.length } as CSSProperties}>
      <ol className="scoreboard bare" aria-label="Scores" data-seats={players.length}>
        {scoresAfter(replay, step).map((score, seat) => (
          <li key={seat} aria-current={seat === turn?.seat}>
            <bdi className="scoreboard-name">{players[seat]!.name}</bdi>
            <span className="scoreboard-score">{score}</span>
          </li>
        ))}
      </ol>
      <div ref={area} className="scrabble-play" onKeyDown={onKeyDown}>
        <Board
          rules={rules}
          board={board}
          fresh={own?.board ? [] : (turns[step - 1]?.placed ?? [])}
          marked={own?.board ? [] : bonusSquares(standingTurns(replay, step))}
          loose={loose}
          score={shown?.score ?? played?.score}
          cursor={cursor}
          zoomed={false}
          onTap={(square) => {
            setCursor(tapSquare({ ...NO_DRAFT, board, cursor }, square).cursor);
            setBegun(undefined);
          }}
        />
        <div className="scrabble-hand">
          <div className="table-talk">
            <p role="status">{caption()}</p>
            {tried?.ok && (
              <Button onClick={() => setOwn({ board: withTiles(board, loose), rack: writeTiles(shown!.leave ?? '') })}>
                Make this play
              </Button>
            )}
          </div>
          {turns.length > 0 && (
            <div className="analysis-steps" role="group" aria-label="Step through the game">
              {steps.map(([label, arrow, to]) => (
                <Button key={label} aria-label={label} onClick={() => goTo(to)}>
                  {arrow}
                </Button>
              ))}
            </div>
          )}
        </div>
      </div>
      <div className="scrabble-side">
        <section aria-label="Plays and moves" tabIndex={0}>
          <div className="stack">
            <Field label="Rack" hint={rack === undefined ? 'This set has no such tile. ? is a blank.' : undefined}>
              <input
                placeholder="AEINST?"
                value={typedRack}
                onChange={({ target }) => setOwn({ ...own, rack: target.value })}
                {...VERBATIM}
              />
            </Field>
            <BestPlays plays={plays} made={own ? undefined : turn} shown={shown} onShow={setChosen} />
            <details open={turns.length === 0}>
              <summary>Change the board</summary>
              <Editor
                rules={rules}
                board={board}
                cursor={cursor}
                onChange={(next) => setOwn({ ...own, board: next })}
              />
            </details>
          </div>
          {turns.length > 0 && <Turns replay={replay} step={step} onStep={goTo} />}
        </section>
      </div>
    </div>
  );
}
