import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { Player, Quiz } from '@wordmill/classroom';
import { classroomCollections, Problem } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import {
  ANY_REVISION,
  defineCollection,
  Lifecycle,
  put,
  remove,
  Store,
  type Stored,
  unchanged,
  type Write,
} from '@wordmill/platform';

const quizzes = defineCollection<Quiz>(classroomCollections.quizzes);
const codes = defineCollection<{ quiz: string }>(classroomCollections.codes);
const players = defineCollection<Player>(classroomCollections.players);
const nicknames = defineCollection<{ player: string }>(classroomCollections.nicknames);

const SWEEP_EVERY_MS = 3_600_000;

/** A player's record before and after a change, each with the key of its nickname. */
type Named = Readonly<{ player: Player; nickname: string; revision?: string }>;

/** The records of quizzes. Whatever a player changes is stored only if the quiz is still as it was read. */
@Injectable()
export class QuizStore implements OnModuleInit {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Lifecycle) private readonly lifecycle: Lifecycle,
  ) {}

  onModuleInit(): void {
    this.lifecycle.every(SWEEP_EVERY_MS, 'expiring quizzes', async () => {
      for await (const { value } of this.store.all(quizzes)) if (this.hasExpired(value)) await this.erase(value);
    });
  }

  count(): Promise<number> {
    return this.store.count(quizzes);
  }

  /** `false` if its code is taken. */
  add(quiz: Quiz): Promise<boolean> {
    return this.store.commit(
      put(quizzes, quiz.id, quiz, undefined),
      put(codes, quiz.code, { quiz: quiz.id }, undefined),
    );
  }

  async load(id: string): Promise<Stored<Quiz>> {
    const found = await this.store.get(quizzes, id);
    if (found && !this.hasExpired(found.value)) return found;
    throw new Problem('unknown-quiz', 'There is no such quiz. It may have been deleted, or have expired.');
  }

  async loadByCode(code: string): Promise<Stored<Quiz>> {
    const id = code && (await this.store.get(codes, code))?.value.quiz;
    const found = id ? await this.store.get(quizzes, id) : undefined;
    if (found && !this.hasExpired(found.value)) return found;
    throw new Problem('unknown-code', 'No quiz has that code. Check it against the one on the screen.');
  }

  save(before: Stored<Quiz>, quiz: Quiz): Promise<boolean> {
    return this.store.commit(put(quizzes, quiz.id, quiz, before.revision));
  }

  async playersOf(id: string): Promise<Stored<Player>[]> {
    const found: Stored<Player>[] = [];
    for await (const player of this.store.all(players, { prefix: `${id}/` })) found.push(player);
    return found;
  }

  savePlayer(quiz: Stored<Quiz>, before: Stored<Player>, player: Player): Promise<boolean> {
    return this.store.commit(
      unchanged(quizzes, quiz.id, quiz.revision),
      put(players, before.id, player, before.revision),
    );
  }

  /** Adds, renames or removes a player, taking and freeing nicknames in the same commit. */
  replacePlayer({ id, revision }: Stored<Quiz>, before: Named | undefined, after: Named | undefined): Promise<boolean> {
    const key = `${id}/${(after ?? before)!.player.id}`;
    const writes: Write[] = [
      unchanged(quizzes, id, revision),
      after ? put(players, key, after.player, before?.revision) : remove(players, key, before!.revision),
    ];
    if (before?.nickname !== after?.nickname) {
      if (before) writes.push(remove(nicknames, `${id}/${before.nickname}`, ANY_REVISION));
      if (after) writes.push(put(nicknames, `${id}/${after.nickname}`, { player: after.player.id }, undefined));
    }
    return this.store.commit(...writes);
  }

  /** It expires first, so that nobody joins behind the erasing, and the sweep finishes what a crash leaves. */
  async delete(quiz: Quiz): Promise<void> {
    await this.store.update(quizzes, quiz.id, (stored) => stored && { ...stored, expiresAt: 0 });
    await this.erase(quiz);
  }

  private hasExpired({ expiresAt }: Quiz): boolean {
    return expiresAt <= this.clock.now();
  }

  private async erase({ id, code }: Quiz): Promise<void> {
    const writes = [remove(quizzes, id, ANY_REVISION), remove(codes, code, ANY_REVISION)];
    for (const collection of [players, nicknames]) {
      for await (const record of this.store.all<unknown>(collection, { prefix: `${id}/` })) {
        writes.push(remove<unknown>(collection, record.id, ANY_REVISION));
      }
    }
    await this.store.commit(...writes);
  }
}
