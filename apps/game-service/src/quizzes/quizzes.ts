import { Inject, Injectable } from '@nestjs/common';
import {
  admit,
  advance,
  advancePlayer,
  answerQuestion,
  freeNickname,
  newQuiz,
  nicknameKey,
  type Player,
  type Quiz,
  resultsOf,
  typedCode,
  viewOf,
} from '@wordmill/classroom';
import {
  Problem,
  QUIZ_LIMITS,
  type QuizAccess,
  type quizCalls,
  quizChanged,
  type QuizResults,
  type QuizView,
  type RequestOf,
  unwrap,
} from '@wordmill/contracts';
import { Clock, secureRandom } from '@wordmill/kernel';
import { Bus, retryWhileStale, type Stored } from '@wordmill/platform';
import { GameSettings } from '../games/expiry';
import { QuizStore } from './quiz-store';

type Request<Name extends keyof typeof quizCalls> = RequestOf<(typeof quizCalls)[Name]>;
type Viewer = Stored<Player> | 'host' | 'onlooker';

/** A quiz and its players as they were read. */
type Room = Readonly<{ quiz: Stored<Quiz>; players: readonly Stored<Player>[] }>;

const PLAYER_ID_LENGTH = 12;
const DAY_MS = 24 * 3_600_000;

const valuesOf = (players: Room['players']): Player[] => players.map(({ value }) => value);

function viewerIn({ quiz, players }: Room, digest: string | null): Viewer | undefined {
  if (digest === null) return 'onlooker';
  return digest === quiz.value.host ? 'host' : players.find(({ value }) => value.digest === digest);
}

/** Runs quizzes: loads one, applies a rule, stores what comes of it, and tells the gateways. */
@Injectable()
export class Quizzes {
  constructor(
    @Inject(QuizStore) private readonly store: QuizStore,
    @Inject(Bus) private readonly bus: Bus,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(GameSettings) private readonly settings: GameSettings,
  ) {}

  async create(request: Request<'create'>): Promise<QuizView> {
    if ((await this.store.count()) >= QUIZ_LIMITS.quizzes) {
      throw new Problem('too-many-quizzes', `A server keeps ${QUIZ_LIMITS.quizzes} quizzes. Delete some first.`);
    }
    return retryWhileStale(async () => {
      const now = this.clock.now();
      const quiz = unwrap(
        newQuiz(request, { now, expiresAt: now + this.settings.WORDMILL_GAME_DAYS * DAY_MS }, secureRandom()),
      );
      return (await this.store.add(quiz)) ? viewOf(quiz, [], 'host', now) : 'stale';
    });
  }

  join({ code, name, digest }: Request<'join'>): Promise<QuizView> {
    return retryWhileStale(async () => {
      const quiz = await this.store.loadByCode(typedCode(code));
      const room = { quiz, players: await this.store.playersOf(quiz.id) };
      const again = viewerIn(room, digest);
      if (again) return this.view(room, again);

      const others = valuesOf(room.players);
      const who = { id: digest.slice(0, PLAYER_ID_LENGTH), digest, name };
      const player = unwrap(admit(quiz.value, others, who, this.clock.now()));
      const nickname = unwrap(freeNickname(name, others));
      if (!(await this.store.replacePlayer(quiz, undefined, { player, nickname }))) return 'stale';
      this.bus.broadcast(quizChanged, { id: quiz.id });
      return viewOf(quiz.value, [...others, player], player, this.clock.now());
    });
  }

  async get(access: QuizAccess): Promise<QuizView> {
    const { room, viewer } = await this.enter(access);
    return this.view(room, viewer);
  }

  async views({ id, digests }: Request<'views'>): Promise<(QuizView | null)[]> {
    const room = await this.read(id);
    return digests.map((digest) => {
      const viewer = viewerIn(room, digest);
      return viewer ? this.view(room, viewer) : null;
    });
  }

  next({ from, ...access }: Request<'next'>): Promise<QuizView> {
    return retryWhileStale(async () => {
      const { room, viewer } = await this.enter(access);
      const quiz = room.quiz.value;
      if (typeof viewer === 'object')
        return this.savePlayer(room, viewer, unwrap(advancePlayer(quiz, viewer.value, from)));
      checkHost(viewer);
      return this.saveQuiz(room, unwrap(advance(quiz, this.clock.now(), from)));
    });
  }

  answer({ question, answer, ...access }: Request<'answer'>): Promise<QuizView> {
    return retryWhileStale(async () => {
      const { room, viewer } = await this.enter(access);
      if (typeof viewer !== 'object') throw new Problem('not-a-player', 'Only a player who has joined can answer.');
      const answered = answerQuestion(room.quiz.value, viewer.value, { question, answer }, this.clock.now());
      return this.savePlayer(room, viewer, unwrap(answered));
    });
  }

  close({ closed, ...access }: Request<'close'>): Promise<QuizView> {
    return retryWhileStale(async () => {
      const room = await this.enterAsHost(access);
      return this.saveQuiz(room, { ...room.quiz.value, closed });
    });
  }

  /** Renames a player, or without a name removes them. */
  changePlayer({ player: id, name, ...access }: Request<'player'>): Promise<QuizView> {
    return retryWhileStale(async () => {
      const { quiz, players } = await this.enterAsHost(access);
      const found = players.find(({ value }) => value.id === id);
      if (!found) throw new Problem('unknown-player', 'That player is not in this quiz.');
      const others = valuesOf(players.filter((each) => each !== found));
      const before = { player: found.value, nickname: nicknameKey(found.value.name), revision: found.revision };
      const after =
        name === undefined
          ? undefined
          : { player: { ...found.value, name }, nickname: unwrap(freeNickname(name, others)) };
      if (!(await this.store.replacePlayer(quiz, before, after))) return 'stale';
      this.bus.broadcast(quizChanged, { id: quiz.id });
      return viewOf(quiz.value, after ? [...others, after.player] : others, 'host', this.clock.now());
    });
  }

  async results(access: QuizAccess): Promise<QuizResults> {
    const { quiz, players } = await this.enterAsHost(access);
    return resultsOf(quiz.value, valuesOf(players));
  }

  async remove({ isOwner, ...access }: Request<'remove'>): Promise<void> {
    const { quiz } = isOwner ? await this.read(access.id) : await this.enterAsHost(access);
    await this.store.delete(quiz.value);
    this.bus.broadcast(quizChanged, { id: quiz.id });
  }

  private async read(id: string): Promise<Room> {
    // The quiz first: once it is seen to have moved on, every answer that it took is there to be read.
    return { quiz: await this.store.load(id), players: await this.store.playersOf(id) };
  }

  private async enter({ id, digest }: QuizAccess): Promise<{ room: Room; viewer: Viewer }> {
    const room = await this.read(id);
    const viewer = viewerIn(room, digest);
    if (viewer) return { room, viewer };
    throw new Problem('wrong-token', 'That token does not open this quiz. Its player may have been removed.');
  }

  private async enterAsHost(access: QuizAccess): Promise<Room> {
    const { room, viewer } = await this.enter(access);
    checkHost(viewer);
    return room;
  }

  private view({ quiz, players }: Room, viewer: Viewer): QuizView {
    return viewOf(quiz.value, valuesOf(players), typeof viewer === 'string' ? viewer : viewer.value, this.clock.now());
  }

  private async saveQuiz({ quiz: before }: Room, quiz: Quiz): Promise<QuizView | 'stale'> {
    if (quiz !== before.value && !(await this.store.save(before, quiz))) return 'stale';
    this.bus.broadcast(quizChanged, { id: quiz.id });
    return viewOf(quiz, valuesOf(await this.store.playersOf(quiz.id)), 'host', this.clock.now());
  }

  private async savePlayer(room: Room, before: Stored<Player>, player: Player): Promise<QuizView | 'stale'> {
    if (!(await this.store.savePlayer(room.quiz, before, player))) return 'stale';
    this.bus.broadcast(quizChanged, { id: room.quiz.id, player: player.digest });
    const players = room.players.map((each) => (each === before ? player : each.value));
    return viewOf(room.quiz.value, players, player, this.clock.now());
  }
}

function checkHost(viewer: Viewer): void {
  if (viewer !== 'host') throw new Problem('not-the-host', 'This needs the "host" token that the quiz was made with.');
}
