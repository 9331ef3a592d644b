import { type GameKind, LocalGame, quotePlayedWord, type ScrabbleState, type Shelf } from '@wordmill/games';
import { CommandError, orFail } from '../terminal/exit';
import type { Table, TableRequest } from './table';

/** Starts a game in this process. */
export async function localTable(kind: GameKind, shelf: Shelf, request: TableRequest): Promise<Table> {
  if (request.players?.some((player) => player.open)) throw new CommandError('An open seat needs --server.');
  const game = orFail(await LocalGame.start(kind, shelf, request));
  return {
    seats: game.game.seats.flatMap(({ bot }, seat) => (bot ? [] : seat)),
    view: (seat) => Promise.resolve(game.view(seat)),
    move: (seat, move) => game.move(seat, move),
    quote: (word) => quotePlayedWord(game.game.state as ScrabbleState, word, shelf),
    async eventsAfter(version, seat) {
      if (game.game.version === version) await game.moveBot();
      return game.events(version, seat);
    },
  };
}
