import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { type KeyRecord, keyRecords, MAX_KEYS, type NamedKey, Problem } from '@wordmill/contracts';
import { Clock } from '@wordmill/kernel';
import { ANY_REVISION, Log, put, remove, Store } from '@wordmill/platform';

/** What is kept in a key's place. Named keys are 192 random bits, so a fast hash is enough. */
export function digestOfKey(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}

/** Compares in constant time. Digests are all of one length, so not even the key's length shows. */
export function matches(secret: string, digest: string): boolean {
  return timingSafeEqual(Buffer.from(digestOfKey(secret)), Buffer.from(digest));
}

/** The id that a named key carries, if this has the form of one. */
export function idInKey(secret: string): string | undefined {
  return /^key_([0-9a-f]{12})_[\w-]{32}$/.exec(secret)?.[1];
}

const viewOf = (id: string, { name, role, createdAt }: KeyRecord): NamedKey => ({ id, name, role, createdAt });

/** The named keys. */
@Injectable()
export class Keys {
  constructor(
    @Inject(Store) private readonly store: Store,
    @Inject(Clock) private readonly clock: Clock,
    @Inject(Log) private readonly log: Log,
  ) {}

  async create({ name, role }: Pick<NamedKey, 'name' | 'role'>): Promise<NamedKey & { key: string }> {
    if ((await this.store.count(keyRecords)) >= MAX_KEYS) {
      throw new Problem('too-many-keys', `There may be ${MAX_KEYS} keys. Withdraw one first.`);
    }
    const id = randomBytes(6).toString('hex');
    const key = `key_${id}_${randomBytes(24).toString('base64url')}`;
    const record = { name, role, createdAt: new Date(this.clock.now()).toISOString(), digest: digestOfKey(key) };
    await this.store.commit(put(keyRecords, id, record, ANY_REVISION));
    this.log.info({ keyId: id, key: name, role }, 'made a key');
    return { ...viewOf(id, record), key };
  }

  async list(): Promise<NamedKey[]> {
    const keys: NamedKey[] = [];
    for await (const { id, value } of this.store.all(keyRecords)) keys.push(viewOf(id, value));
    return keys.sort((a, b) => a.createdAt.localeCompare(b.createdAt));
  }

  async withdraw(id: string): Promise<void> {
    const found = await this.store.get(keyRecords, id);
    if (!found) throw new Problem('unknown-key', `There is no key with the id ${JSON.stringify(id.slice(0, 40))}.`);
    await this.store.commit(remove(keyRecords, id, ANY_REVISION));
    this.log.info({ keyId: id, key: found.value.name }, 'withdrew a key');
  }
}
