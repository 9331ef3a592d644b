import { pick, type Random, type Result, seededRandom, shuffled } from '@wordmill/kernel';
import fc from 'fast-check';
import { type Board, emptyBoard, withTiles } from '../board/board';
import { formatCoordinate } from '../board/notation';
import { place } from '../board/placement';
import { resign } from '../game/ending';
import { type Game, newGame } from '../game/game';
import { challenge, makeMove, type Move } from '../game/moves';
import { CHALLENGE_RULES, type RuleOptions, type Rules, rulesFrom, STANDARD_RULES } from '../rules';
import { blankFor } from '../tiles/letters';
import { sortTiles, takeTiles } from '../tiles/rack';
import { allTiles, alphabetOf, tileSetOf } from '../tiles/tile-set';

/** The value of a result that must have one. */
export function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.detail}`);
  return result.value;
}

/** The refusal of a result, or `undefined`. */
export const refusalOf = (result: Result<unknown>) => (result.ok ? undefined : result.error);

/** `8F HORN` as a move. */
export function written(play: string) {
  const [at = '', word = ''] = play.split(' ');
  return { type: 'play', at, word } as const;
}

/** The board after some plays, and their scores. */
export function layOut(plays: string[], rules: Rules = STANDARD_RULES) {
  let board: Board = emptyBoard(rules.layout);
  const scores = plays.map((play) => {
    const placement = must(place(board, written(play), rules));
    board = withTiles(board, placement.tiles);
    return placement.score;
  });
  return { board, scores };
}

/** A game with these racks, and all other tiles in the bag unless `changes` says otherwise. */
export function gameWith(racks: string[], options: RuleOptions = {}, changes: Partial<Game> = {}): Game {
  const rules = must(rulesFrom(options));
  const bag = takeTiles(allTiles(rules.tiles), racks.join('')).left;
  return { ...must(newGame(rules, racks.length, seededRandom(1))), racks: racks.map(sortTiles), bag, ...changes };
}

/** Tries one move: `8F HORN`, `-ABC`, `pass`, or a challenge that is `upheld` or `failed`. */
export function attempt(game: Game, move: string) {
  if (move === 'upheld' || move === 'failed') return challenge(game, move === 'upheld');
  const random = seededRandom(game.history.length);
  if (move === 'pass') return makeMove(game, { type: 'pass' }, random);
  return makeMove(game, move.startsWith('-') ? { type: 'exchange', tiles: move.slice(1) } : written(move), random);
}

/** The game after moves that must all be legal. */
export function after(game: Game, ...moves: string[]): Game {
  return moves.reduce((current, move) => must(attempt(current, move)), game);
}

/** Some tiles of the rack in a line from a random square, skipping those that are taken. Often illegal. */
export function randomPlay({ board, racks, turn, rules }: Game, random: Random): Move & { type: 'play' } {
  const direction = pick(['across', 'down'] as const, random);
  const start = { row: random.below(board.length), column: random.below(board[0]!.length), direction };
  const tiles = shuffled(racks[turn]!, random).slice(0, 1 + random.below(rules.rackSize));
  let [word, { row, column }] = ['', start];
  while (tiles.length > 0) {
    const tile = (board[row]?.[column] ?? '.') === '.' ? tiles.pop()! : '.';
    word += tile === '?' ? blankFor(pick(alphabetOf(rules.tiles), random), rules.tiles) : tile;
    if (direction === 'across') column++;
    else row++;
  }
  return { type: 'play', at: formatCoordinate(start), word };
}

function randomStep(game: Game, random: Random): Game {
  const dice = random.below(200);
  if (dice === 0) return resign(game, random.below(game.racks.length));
  const rack = game.racks[game.turn]!;
  // A table that has begun to pass tends to go on.
  const stuck = dice % 20 === 1 || (game.scoreless > 2 && dice % 3 > 0);
  const attempts = function* () {
    if (dice < 50) yield challenge(game, dice < 25);
    if (dice >= 180) yield makeMove(game, { type: 'exchange', tiles: rack.slice(random.below(rack.length)) }, random);
    for (let i = 0; i < 200 && !stuck; i++) yield makeMove(game, randomPlay(game, random), random);
  };
  for (const result of attempts()) if (result.ok) return result.value;
  return must(makeMove(game, { type: 'pass' }, random));
}

const equipment = fc.constantFrom<RuleOptions>(
  {},
  { rules: 'classroom' },
  { language: 'spanish', size: 9, playOn: true },
  { language: 'catalan', tiles: tileSetOf('A9=1 [L·L]6=10 [NY]5=10 [QU]5=8 ?3=0'), rackSize: 4 },
  { size: 9, rackSize: 4, bonus: 20, tiles: tileSetOf('Ж6=5 О9=1 Ё0=9 Я5=2 ?2=0') },
  {
    layout: ['Q..t..q', '.*.....', 'd..D..T', '.......', '..q....'],
    rackSize: 3,
    tiles: tileSetOf('I4=1 İ4=2 ẞ3=7 Σ3=0 ?3=0'),
  },
);

/** Every position of a whole game of random moves, under random rules. */
export const randomGames = fc
  .record({
    equipment,
    challenge: fc.constantFrom(...CHALLENGE_RULES),
    players: fc.integer({ min: 2, max: 4 }),
    seed: fc.nat(),
  })
  .map(({ equipment, challenge, players, seed }) => {
    const random = seededRandom(seed);
    const positions = [must(newGame(must(rulesFrom({ ...equipment, challenge })), players, random))];
    while (!positions.at(-1)!.ending) positions.push(randomStep(positions.at(-1)!, random));
    return positions;
  });
