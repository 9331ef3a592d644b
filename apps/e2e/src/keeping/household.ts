import { gzipSync } from 'node:zlib';
import type { Api } from '../harness';

const MILL = `The miller kept a cold, warm house by the stream. His cord held the card, and a ward kept the worm away.
Every harvest the farmers carried their barley down the valley. "Listen," said Mr. Thorne, "the wheel is silent."
Nobody answered him. The water turned the stones, and the stones turned grain into flour until morning.`;
const MOULIN = "L'été, le meunier écoute la rivière. Qu'elle est douce ! Il moud le blé près de la fenêtre.";

/** What a family would remember of its games. */
export type Seats = Record<string, { id: string; tokens: (string | undefined)[]; invite?: string }>;

async function sitDown(api: Api, game: object) {
  const { status, body } = await api.post('/v1/games', game);
  if (status !== 201) throw new Error(`No game: ${JSON.stringify(body)}`);
  const tokens = body.seats.map(({ token }: { token?: string }) => token);
  const invite = body.seats.find((seat: { invite?: string }) => seat.invite)?.invite;
  const move = async (seat: number, sent: object) => {
    const answer = await api.post(`/v1/games/${body.game.id}/moves`, sent, { bearer: tokens[seat] });
    if (answer.status !== 200) throw new Error(`No move: ${JSON.stringify(answer.body)}`);
  };
  return { seats: { id: body.game.id, tokens, invite }, move };
}

/** Gives a Wordmill one of each thing that it stores: books of several kinds, and games in every state. */
export async function furnish(api: Api): Promise<Seats> {
  await api.addBook('mill.txt', MILL);
  await api.addBook('Le moulin', Buffer.from(MOULIN, 'latin1'), 'language=fr');
  await api.addBook('mill.html.gz', gzipSync(`<html><body><h1>Mill</h1><p>${MILL}</p></body></html>`));
  await api.addBook('lava', 'An aa is a kind of lava, and aaa is what one says on stepping on it.');
  await api.put('/v1/books/picture?wait=60', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'));
  await api.get('/v1/books/mill.txt/concordance?q=stones');

  const players = [{ name: 'North' }, { name: 'South' }];
  const options = { tiles: { A: { count: 40, value: 1 }, B: { count: 0, value: 3 } } };
  const scrabble = await sitDown(api, { kind: 'scrabble', books: ['lava'], players, options });
  await scrabble.move(0, { type: 'play', at: '8H', word: 'AA' });
  const finished = await sitDown(api, { kind: 'scrabble', books: ['lava'], players, options });
  await finished.move(0, { type: 'play', at: '8G', word: 'AAA' });
  await finished.move(1, { type: 'resign' });
  const shuffle = await sitDown(api, { kind: 'shuffle', books: ['mill.txt'], players });
  await shuffle.move(0, { type: 'guess', word: 'nothing' });
  const ends = { from: 'cold', to: 'warm' };
  const ladder = await sitDown(api, { kind: 'ladder', books: ['mill.txt'], players: [players[0]], options: ends });
  await ladder.move(0, { type: 'step', word: 'cord' });
  const waiting = await sitDown(api, { kind: 'shuffle', books: ['mill.txt'], players: [players[0], { open: true }] });
  // From here on, only its games keep this text.
  await api.delete('/v1/books/lava');

  const games = Object.entries({ scrabble, finished, shuffle, ladder, waiting });
  return Object.fromEntries(games.map(([name, { seats }]) => [name, seats]));
}

/** All that its users can see of a furnished Wordmill, by address. */
export async function portrait(api: Api, seats: Seats) {
  const books = ['mill.txt', 'Le%20moulin', 'mill.html.gz'];
  const asked: [path: string, bearer?: string][] = [
    ...books.flatMap((book): [string][] => [[`/v1/books/${book}`], [`/v1/books/${book}/words?limit=1000`]]),
    ['/v1/books/picture'],
    ['/v1/books/mill.txt/concordance?q=stones'],
    [`/v1/games/${seats['finished']!.id}/record.gcg`],
    ...Object.values(seats).flatMap(({ id, tokens }): [string, string?][] => [
      [`/v1/games/${id}`, tokens[0]],
      [`/v1/games/${id}/history`, tokens[0]],
    ]),
  ];
  const seen: Record<string, unknown> = {};
  for (const [path, bearer] of asked) {
    const { status, body } = await api.get(path, { bearer });
    seen[path] = { status, body };
  }
  return seen;
}

/** Goes on with every unfinished game, and gives what came of it. */
export async function playOn(api: Api, { scrabble, shuffle, ladder, waiting }: Seats) {
  const move = async (game: Seats[string] | undefined, seat: number, sent: object) =>
    (await api.post(`/v1/games/${game!.id}/moves`, sent, { bearer: game!.tokens[seat] })).body;
  const joined = await api.post(`/v1/games/${waiting!.id}/join`, { invite: waiting!.invite, name: 'West' });
  return {
    scrabble: (await move(scrabble, 1, { type: 'play', at: '8H', word: '..A' })).outcome?.score,
    shuffle: (await move(shuffle, 0, { type: 'guess', word: 'nowhere' })).game?.guessesLeft,
    ladder: (await move(ladder, 0, { type: 'step', word: 'card' })).game?.steps,
    waiting: joined.body.game?.status,
    challenge: (await api.post('/v1/dictionary/challenges', { word: 'meunier', books: ['Le moulin'] })).body.evidence,
  };
}

export const PLAYED_ON = {
  scrabble: 3,
  shuffle: 3,
  ladder: 2,
  waiting: 'playing',
  challenge: { book: 'Le moulin', quote: "L'été, le meunier écoute la rivière." },
};
