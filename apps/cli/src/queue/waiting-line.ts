import { Writable } from 'node:stream';
import { ArrayQueue, LinkedQueue } from '@wordmill/kernel';
import { colour } from '../terminal/colour';
import { openPrompt } from '../terminal/prompt';
import type { QueueFlags } from './command';
import { operate, OPERATIONS } from './operations';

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
