import { Writable } from 'node:stream';
import { ArrayQueue, EmptyQueueError, LinkedQueue, type Queue } from '@wordmill/kernel';
import { colour } from '../terminal/colour';
import { openPrompt } from '../terminal/prompt';

export type QueueFlags = Readonly<{ linked?: boolean; json?: boolean }>;

/** What a typed line did: its result, or why there is none. */
type Reply = Readonly<{ result: string | number | boolean | null } | { error: string }>;

const OPERATIONS = 'add NAME, offer NAME, element, peek, remove, poll, size';

/** Carries out one typed line, such as `add North`. */
function operate(queue: Queue<string>, line: string): Reply {
  const [word = '', ...rest] = line.split(/\s+/);
  const [operation, name] = [word.toLowerCase(), rest.join(' ')];
  switch (operation) {
    case 'add':
    case 'offer':
      return name ? { result: queue[operation](name) } : { error: `Say whom to ${operation}: ${operation} NAME.` };
    case 'element':
    case 'peek':
    case 'remove':
    case 'poll':
      if (name) return { error: `${operation} takes no name: it means whoever is at the front.` };
      try {
        return { result: queue[operation]() ?? null };
      } catch (error) {
        if (error instanceof EmptyQueueError) return { error: error.message };
        throw error;
      }
    case 'size':
      return { result: queue.size };
    default:
      return { error: `"${word}" is not an operation. Try ${OPERATIONS} or quit.` };
  }
}

/** `wordmill queue`. */
export async function keepWaitingLine({ linked, json }: QueueFlags): Promise<void> {
  const queue = linked ? new LinkedQueue<string>() : new ArrayQueue<string>();
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const prompt = openPrompt(process.stdin, json ? nowhere : process.stdout);
  if (!json) console.log(`A queue in a ${linked ? 'linked list' : 'circular buffer'}. Type ${OPERATIONS} or quit.`);

  for (
    let line = await prompt.ask('> ');
    line !== undefined && !/^(quit|exit)$/i.test(line);
    line = await prompt.ask('> ')
  ) {
    if (line === '') continue;
    const reply = operate(queue, line);
    if (json) {
      console.log(JSON.stringify({ ...reply, queue: [...queue] }));
      continue;
    }
    console.log('error' in reply ? colour.red(`Error: ${reply.error}`) : String(reply.result));
    console.log(`${colour.dim('Queue:')} ${queue.size > 0 ? queue.toString() : '(empty)'}`);
  }
  prompt.close();
}
