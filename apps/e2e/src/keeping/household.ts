import { gzipSync } from 'node:zlib';
import type { Api } from '../harness';

const MILL = `The miller kept a cold, warm house by the stream. His cord held the card, and a ward kept the worm away.
Every harvest the farmers carried their barley down the valley. "Listen," said Mr. Thorne, "the wheel is silent."
Nobody answered him. The water turned the stones, and the stones turned grain into flour until morning.`;
const MOULIN = "L'été, le meunier écoute la rivière. Qu'elle est douce ! Il moud le blé près de la fenêtre.";

/** What a family would remember of its games, and since 1.1.0 of its `club` game, its word `list` and its `quiz`. */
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

/** A book with a record and a corrected outline, and what a class makes of it. */
async function furnishSchool(api: Api): Promise<Seats> {
  await api.addBook(
    'reader',
    `Chapter 1\n\n${MILL}\n\nChapter 2\n\nThe miller mended the sluice before the winter came.\n`,
  );
  await api.patch('/v1/books/reader', { record: { year: 1860, shelf: 'Year 9' } });
  const { chapters } = (await api.get('/v1/books/reader/chapters')).body;
  await api.put('/v1/books/reader/chapters', {
    chapters: chapters.map((chapter: object) => ({ ...chapter, title: 'Renamed' })),
  });
  await api.put('/v1/corpora/set%20texts', { where: ['shelf:Year 9'] });

  const players = [{ name: 'North' }, { name: 'South' }];
  const options = { tiles: 'spanish', words: 'fair', bookBonus: 10, clock: { seconds: 86_400 } };
  const club = await sitDown(api, { kind: 'scrabble', books: ['reader/1'], players, options });
  await club.move(0, { type: 'pass' });

  const entries = [{ lemma: 'sluice', definition: 'a gate for water' }];
  const list = (await api.post('/v1/lists', { title: 'Week 1', book: 'reader/2', entries })).body;
  const { quiz, host } = (await api.post('/v1/quizzes', { listId: list.id })).body;
  const { token } = (await api.post('/v1/quizzes/join', { code: quiz.code, name: 'Otter' })).body;
  await api.post(`/v1/quizzes/${quiz.id}/next`, undefined, { bearer: host });
  await api.post(`/v1/quizzes/${quiz.id}/answers`, { question: 1, answer: 'sluice' }, { bearer: token });
  return { club: club.seats, list: { id: list.id, tokens: [] }, quiz: { id: quiz.id, tokens: [host, token] } };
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
  return { ...Object.fromEntries(games.map(([name, { seats }]) => [name, seats])), ...(await furnishSchool(api)) };
}

/** All that its users can see of a furnished Wordmill, by address. */
export async function portrait(api: Api, { club, list, quiz, ...seats }: Seats) {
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
  if (club && list && quiz) {
    const ofReader = ['', '?chapters=2', '/chapters', '/concordance?q=miller', '/names'];
    asked.push(
      ...ofReader.map((rest): [string] => [`/v1/books/reader${rest}`]),
      ['/v1/corpora'],
      [`/v1/lists/${list.id}`],
    );
    asked.push([`/v1/quizzes/${quiz.id}`, quiz.tokens[1]], [`/v1/quizzes/${quiz.id}/results`, quiz.tokens[0]]);
    asked.push([`/v1/games/${club.id}/history`, club.tokens[0]]);
  }
  const seen: Record<string, unknown> = {};
  for (const [path, bearer] of asked) {
    const { status, body } = await api.get(path, { bearer });
    seen[path] = { status, body };
  }
  return seen;
}

/** Goes on with every unfinished game, and gives what came of it. */
export async function playOn(api: Api, { scrabble, shuffle, ladder, waiting, club, quiz }: Seats) {
  const move = async (game: Seats[string] | undefined, seat: number, sent: object) =>
    (await api.post(`/v1/games/${game!.id}/moves`, sent, { bearer: game!.tokens[seat] })).body;
  if (club && quiz) {
    expect((await move(club, 1, { type: 'pass' })).game).toMatchObject({
      status: 'playing',
      turn: 0,
      clocks: expect.any(Array),
    });
    const shown = await api.post(`/v1/quizzes/${quiz.id}/next`, undefined, { bearer: quiz.tokens[0] });
    expect(shown.body.players).toMatchObject([{ name: 'Otter', score: 1000 }]);
  }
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
  challenge: {
    book: 'Le moulin',
    quote: "L'été, le meunier écoute la rivière.",
    chapter: null,
    page: null,
    position: 4,
  },
};
