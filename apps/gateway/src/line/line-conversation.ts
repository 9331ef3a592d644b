import type { Socket } from 'node:net';
import { type ErrorCode, Problem } from '@wordmill/contracts';
import type { Access } from '../http/access';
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
    const settle = (line?: string): void => {
      isSettled = true;
      resolve(line);
    };
    const refuse = (code: ErrorCode, detail: string): void => {
      isSettled = true;
      reject(new Problem(code, detail));
    };
    const refuseStranger = (): void => refuse('unauthorized', 'The first line must be "AUTH <key>", with the API key.');
    const hear = (line: string): void => {
      const key = keyOfLine(line);
      isTrusted ||= key !== undefined && access.isKey(key);
      if (!isTrusted) refuseStranger();
      else if (key === undefined) settle(line);
    };

    socket.on('data', (bytes) => {
      for (const line of isSettled ? [] : splitter.push(bytes)) {
        hear(line);
        if (isSettled) return;
      }
      if (isSettled || !splitter.overflowed) return;
      if (isTrusted) refuse('too-large', `A line may be ${MAX_LINE_BYTES} bytes long.`);
      else refuseStranger();
    });
    socket.on('end', () => {
      const rest = splitter.take();
      if (!isSettled && rest !== '') hear(rest);
      settle();
    });
    socket.on('close', () => settle());
  });
}
