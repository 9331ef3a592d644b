import { EmptyQueueError, type Queue } from '@wordmill/kernel';

/** What a typed line did: its result, or why there is none. */
export type Reply = Readonly<{ result: string | number | boolean | null } | { error: string }>;

export const OPERATIONS = 'add NAME, offer NAME, element, peek, remove, poll, size';

/** Carries out one typed line, such as `add North`. */
export function operate(queue: Queue<string>, line: string): Reply {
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
