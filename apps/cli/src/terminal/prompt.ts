import { createInterface } from 'node:readline';
import { EXIT } from './exit';

export interface Prompt {
  /** Whether a person is typing the lines. */
  readonly isTyped: boolean;
  /**
   * The next line, trimmed; nothing at Ctrl-D or the end of the input. If `signal` withdraws the question, it rejects
   * and the line is kept for the next.
   */
  ask(question: string, signal?: AbortSignal): Promise<string | undefined>;
  close(): void;
}

type Input = NodeJS.ReadableStream & { isTTY?: boolean };
type Output = NodeJS.WritableStream & { isTTY?: boolean };

const CLEAR_LINE = '\r\x1b[2K';

/** Asks for lines, typed or piped. No line is lost while the program is busy, and Ctrl-C ends the process with 130. */
export function openPrompt(input: Input = process.stdin, output: Output = process.stdout): Prompt {
  const terminal = input.isTTY === true && output.isTTY === true;
  const reader = createInterface({ input, output, terminal, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  let awaited: ReturnType<typeof lines.next> | undefined;
  let closed = false;
  reader.once('close', () => (closed = true));
  reader.on('SIGINT', () => {
    reader.close();
    output.write('\n');
    process.exit(EXIT.interrupted);
  });

  const unlessWithdrawn = <T>(line: Promise<T>, signal: AbortSignal): Promise<T> =>
    new Promise((resolve, reject) => {
      const withdraw = (): void => {
        // What was half typed leaves the screen, and comes back with the next question.
        if (terminal) output.write(CLEAR_LINE);
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', withdraw, { once: true });
      void line.then(resolve, reject).finally(() => signal.removeEventListener('abort', withdraw));
    });

  return {
    isTyped: input.isTTY === true,
    async ask(question, signal) {
      signal?.throwIfAborted();
      // Piped input may have ended while its lines still wait.
      if (closed) output.write(question);
      else {
        reader.setPrompt(question);
        reader.prompt(true);
      }
      awaited ??= lines.next();
      const next = await (signal ? unlessWithdrawn(awaited, signal) : awaited);
      awaited = undefined;
      const line = next.done ? undefined : next.value.trim();
      // Nothing echoes piped input, so it is written here and the output reads like a typed session.
      if (line === undefined || !input.isTTY) output.write(`${line ?? ''}\n`);
      return line;
    },
    close: () => reader.close(),
  };
}
