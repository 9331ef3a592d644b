import { createInterface } from 'node:readline';
import { EXIT } from './exit';

export interface Prompt {
  /** The next line, trimmed; nothing at Ctrl-D or the end of the input. */
  ask(question: string): Promise<string | undefined>;
  close(): void;
}

type Input = NodeJS.ReadableStream & { isTTY?: boolean };
type Output = NodeJS.WritableStream & { isTTY?: boolean };

/** Asks for lines, typed or piped. No line is lost while the program is busy, and Ctrl-C ends the process with 130. */
export function openPrompt(input: Input = process.stdin, output: Output = process.stdout): Prompt {
  const terminal = input.isTTY === true && output.isTTY === true;
  const reader = createInterface({ input, output, terminal, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  let closed = false;
  reader.once('close', () => (closed = true));
  reader.on('SIGINT', () => {
    reader.close();
    output.write('\n');
    process.exit(EXIT.interrupted);
  });

  return {
    async ask(question) {
      // Piped input may have ended while its lines still wait.
      if (closed) output.write(question);
      else {
        reader.setPrompt(question);
        reader.prompt();
      }
      const next = await lines.next();
      const line = next.done ? undefined : next.value.trim();
      // Nothing echoes piped input, so it is written here and the output reads like a typed session.
      if (line === undefined || !input.isTTY) output.write(`${line ?? ''}\n`);
      return line;
    },
    close: () => reader.close(),
  };
}
