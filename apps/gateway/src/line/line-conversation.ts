import type { Socket } from 'node:net';
import { Problem } from '@wordmill/contracts';
import type { Access } from '../access/access';
import { keyOfLine } from './line-request';
import { LineSplitter } from './line-splitter';

/** The most that a client may send before its request ends, `AUTH` included. */
const MAX_LINE_BYTES = 64 * 1024;

/**
 * The request line of a connection, or `undefined` if it ends with none. Throws a `Problem` for a client that lacks
 * the key or sends too much. Whatever follows the request is read and dropped.
 */
export function requestLineOf(socket: Socket, access: Access): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const splitter = new LineSplitter(MAX_LINE_BYTES);
    let isTrusted = !access.keyRequired;
    let isSettled = false;
    // A named key is looked up in the store, so what arrives meanwhile waits its turn.
    let turn = Promise.resolve();
    const inTurn = (act: () => Promise<void> | void): void => {
      turn = turn
        .then(() => (isSettled ? undefined : act()))
        .catch((error: unknown) => {
          isSettled = true;
          reject(error instanceof Error ? error : new Error(String(error)));
        });
    };
    const settle = (line?: string): void => {
      isSettled = true;
      resolve(line);
    };
    const hasOverflowed = (): boolean => splitter.overflowed;
    const stranger = (): Problem =>
      new Problem('unauthorized', 'The first line must be "AUTH <key>", with the API key.');
    const hear = async (line: string): Promise<void> => {
      const key = keyOfLine(line);
      if (!isTrusted) {
        const principal = await access.principalOf(key);
        if (principal.role === undefined) throw stranger();
        if (!socket.destroyed)
          socket.on(
            'close',
            access.hold(principal, () => socket.destroy()),
          );
        isTrusted = true;
      }
      if (key === undefined) settle(line);
    };

    socket.on('data', (bytes) => {
      if (isSettled || hasOverflowed()) return;
      for (const line of splitter.push(bytes)) inTurn(() => hear(line));
      const overflowed = hasOverflowed();
      inTurn(() => {
        if (!overflowed) return;
        throw isTrusted ? new Problem('too-large', `A line may be ${MAX_LINE_BYTES} bytes long.`) : stranger();
      });
    });
    socket.on('end', () => {
      const rest = splitter.take();
      if (rest !== '') inTurn(() => hear(rest));
      inTurn(() => settle());
    });
    socket.on('close', () => inTurn(() => settle()));
  });
}
