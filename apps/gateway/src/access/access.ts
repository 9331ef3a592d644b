import { Inject, Injectable } from '@nestjs/common';
import { keyRecords, type Role } from '@wordmill/contracts';
import { Lifecycle, Store } from '@wordmill/platform';
import { HttpSettings } from '../http/http-settings';
import { digestOfKey, idInKey, matches } from './keys';

const RECHECK_MS = 1000;

/** Who is asking. */
export interface Principal {
  /** What they may do without a token. While no API key is set, everybody is the `owner`. */
  readonly role: Role | undefined;
  /** The key that they showed. The API key itself has no `id`. */
  readonly key?: { readonly id?: string; readonly name: string };
  /** What they showed, if it is no key: a seat's token, a host's, an invite or nonsense. Its service can tell which. */
  readonly token?: string;
}

const OWNER: Principal = { role: 'owner', key: { name: 'WORDMILL_API_KEY' } };

/** Tells who is behind a secret, and ends what a key holds open once it is withdrawn. */
@Injectable()
export class Access {
  private readonly apiKey: string | undefined;
  private readonly held = new Set<{ readonly id: string; readonly end: () => void }>();

  constructor(
    @Inject(HttpSettings) { WORDMILL_API_KEY }: HttpSettings,
    @Inject(Store) private readonly store: Store,
    @Inject(Lifecycle) lifecycle: Lifecycle,
  ) {
    this.apiKey = WORDMILL_API_KEY === undefined ? undefined : digestOfKey(WORDMILL_API_KEY);
    if (this.keyRequired) lifecycle.every(RECHECK_MS, 'looking for withdrawn keys', () => this.endWithdrawn());
  }

  get keyRequired(): boolean {
    return this.apiKey !== undefined;
  }

  /** Only a named key costs a read of the store. None is cached, so a withdrawal holds at once on every gateway. */
  principalOf(secret: string | undefined): Principal | Promise<Principal> {
    if (this.apiKey === undefined) return { role: 'owner', token: secret };
    if (secret === undefined) return { role: undefined };
    if (matches(secret, this.apiKey)) return OWNER;
    const [id, stranger] = [idInKey(secret), { role: undefined, token: secret }];
    if (id === undefined) return stranger;
    return this.store
      .get(keyRecords, id)
      .then((key) =>
        key && matches(secret, key.value.digest)
          ? { role: key.value.role, key: { id, name: key.value.name } }
          : stranger,
      );
  }

  /** Calls `end` if the principal's key is withdrawn before the function returned is called. */
  hold({ key }: Principal, end: () => void): () => void {
    if (key?.id === undefined) return () => undefined;
    const hold = { id: key.id, end };
    this.held.add(hold);
    return () => this.held.delete(hold);
  }

  private async endWithdrawn(): Promise<void> {
    const ids = [...new Set([...this.held].map(({ id }) => id))];
    if (ids.length === 0) return;
    const found = await this.store.getMany(keyRecords, ids);
    const withdrawn = new Set(ids.filter((_, i) => !found[i]));
    for (const hold of this.held) if (withdrawn.has(hold.id) && this.held.delete(hold)) hold.end();
  }
}
