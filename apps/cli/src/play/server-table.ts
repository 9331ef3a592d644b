import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  bookRoutes,
  type GameEvent,
  type GameKindName,
  gameRoutes,
  isProblem,
  type NewGame,
  Problem,
  scrabbleBotRoutes,
  scrabbleRoutes,
  splitExcerptName,
  WordmillClient,
} from '@wordmill/contracts';
import { err, ok, type Result } from '@wordmill/kernel';
import { CommandError } from '../terminal/exit';
import type { Table, TableRequest } from './table';

const RETRIES = 30;
const RETRY_MS = 1000;

/** Rides out a server's restart. Whatever is tried again must be safe to repeat. */
async function retryingOutages<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      // `fetch` reports a stream that was cut off as a TypeError.
      const isPassing = isProblem(error, 'service-unavailable', 'rate-limited') || error instanceof TypeError;
      if (!isPassing || tries === RETRIES) throw error;
      if (tries === 1) console.error('The server is not answering; trying again.');
      await sleep(RETRY_MS);
    }
  }
}

/** A refusal by the game is an answer for the player; any other problem ends the command. */
async function ruling<T>(attempt: () => Promise<T>): Promise<Result<T>> {
  try {
    return ok(await retryingOutages(attempt));
  } catch (error) {
    if (error instanceof Problem && [400, 404, 409, 422].includes(error.status)) return err(error);
    throw error;
  }
}

/** Games of one kind on a server. Its API key, if it has one, comes from `WORDMILL_API_KEY`. */
export class GameServer {
  private readonly client: WordmillClient;
  private readonly url: string;

  constructor(
    address: string,
    private readonly kind: GameKindName,
  ) {
    this.url = /^https?:\/\//i.test(address) ? address : `http://${address}`;
    this.client = new WordmillClient(this.url, process.env.WORDMILL_API_KEY);
  }

  async languageOf(book: string): Promise<string | undefined> {
    const params = { name: splitExcerptName(book).book };
    return (await this.client.call(bookRoutes.get, { params })).language ?? undefined;
  }

  /** Starts a game, and prints the command for each open seat. */
  async create(books: readonly string[], request: TableRequest): Promise<Table> {
    const body = { ...request, kind: this.kind, books: books.length > 0 ? books : undefined } as NewGame;
    const { game, seats, watch } = await this.client.call(gameRoutes.create, { body });
    for (const { invite } of seats)
      if (invite) console.error(`To take an open seat: ${this.command(game.id, [invite])}`);
    const tokens = new Map(seats.flatMap(({ token }, seat) => (token ? [[seat, token] as const] : [])));
    return this.table(game.id, tokens, watch);
  }

  /** Takes the seat of an invite, or goes back to those of tokens. `ticket` is `GAME:CODE`, with any number of codes. */
  async join(ticket: string, name: string | undefined): Promise<Table> {
    const [id = '', ...codes] = ticket.trim().split(':');
    if (codes.length === 0) throw new CommandError('--join takes GAME:CODE, as it was printed when the game was made.');
    const tokens = new Map<number, string>();
    for (const code of codes) {
      const seen = await this.client.call(gameRoutes.get, { params: { id }, bearer: code });
      if (seen.kind !== this.kind)
        throw new CommandError(`That is a ${seen.kind} game: use "wordmill play ${seen.kind}".`);
      if (seen.seat !== null) tokens.set(seen.seat, code);
      else if (code.startsWith('invite_')) {
        const request = { params: { id }, headers: { 'idempotency-key': randomUUID() }, body: { invite: code, name } };
        const { game, token } = await retryingOutages(() => this.client.call(gameRoutes.join, request));
        tokens.set(game.seat!, token);
      }
    }
    return this.table(id, tokens, codes.at(-1)!);
  }

  private command(id: string, codes: readonly string[]): string {
    return `wordmill play ${this.kind} --server ${this.url} --join ${[id, ...codes].join(':')}`;
  }

  private table(id: string, tokens: ReadonlyMap<number, string>, watch: string): Table {
    const { client } = this;
    const as = (seat: number | null): { params: { id: string }; bearer: string } => ({
      params: { id },
      bearer: tokens.get(seat ?? -1) ?? watch,
    });
    return {
      seats: [...tokens.keys()],
      wayBack: `To come back: ${this.command(id, tokens.size === 1 ? [...tokens.values()] : [...tokens.values(), watch])}`,
      view: (seat) => retryingOutages(() => client.call(gameRoutes.get, as(seat))),

      move(seat, body) {
        const headers = { 'idempotency-key': randomUUID() };
        return ruling(() => client.call(gameRoutes.move, { ...as(seat), headers, body }));
      },

      quote: (word, seat) => ruling(() => client.call(scrabbleRoutes.quotation, { ...as(seat), params: { id, word } })),
      review: () =>
        retryingOutages(() => client.call(scrabbleBotRoutes.review, { ...as(null), query: { rank: 'equity' } })),
      record: () => retryingOutages(async () => (await client.fetch(scrabbleRoutes.record, as(null))).text()),

      eventsAfter: (version, seat, signal) =>
        retryingOutages(async () => {
          const headers = { 'last-event-id': String(version) };
          for await (const { data } of client.events(gameRoutes.events, { ...as(seat), headers, signal }))
            return [data as GameEvent];
          throw new Problem('service-unavailable', 'The server ended the stream of events.');
        }),
    };
  }
}
