import { keyRoutes, type NamedKey } from '@wordmill/contracts';
import { type ServerFlags, withServer } from '../books/server';
import { printColumns, printJson } from '../terminal/print';

export function listKeys(flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    const { keys } = await client.call(keyRoutes.list, {});
    if (flags.json) printJson({ keys });
    else if (keys.length === 0) console.log('There are no named keys. "wordmill keys add NAME" makes one.');
    else printColumns(keys.map(({ id, role, createdAt, name }) => [id, role, createdAt.slice(0, 10), name]));
  });
}

/** The key alone goes to standard output, so that a script can catch it. */
export function addKey(body: Pick<NamedKey, 'name' | 'role'>, flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    const made = await client.call(keyRoutes.create, { body });
    if (flags.json) return printJson(made);
    console.error(`A ${made.role}'s key for ${made.name}, with the id ${made.id}. It is not shown again:`);
    console.log(made.key);
  });
}

export function removeKey(id: string, flags: ServerFlags): Promise<void> {
  return withServer(flags, async (client) => {
    await client.call(keyRoutes.withdraw, { params: { id } });
    if (flags.json) printJson({ removed: [id] });
    else console.log(`Withdrew ${id}.`);
  });
}
