import { Refused } from '../refusal';
import type { Outcome } from './child-process';
import { extract } from './extract';
import { Extraction, type Task } from './extraction';
import { startWatchdog } from './watchdog';

async function outcomeOf(task: Task): Promise<Outcome> {
  try {
    return { text: await extract(task.path, new Extraction(task), 0) };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    const { message, code } = error as NodeJS.ErrnoException;
    return { failure: { message, code } };
  }
}

// The parent ends this process when it has the answer.
process.on('message', (task: Task) => {
  startWatchdog(task.limits.memoryBytes);
  void outcomeOf(task).then((outcome) => process.send?.(outcome));
});
