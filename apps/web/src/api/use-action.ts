import type { Problem } from '@wordmill/contracts';
import { useRef, useState } from 'react';
import { asProblem } from './client';

/** Something that the visitor sets off, such as a form. */
export interface Action<Args extends unknown[]> {
  /** Does nothing while a run is under way, so a double click counts once. */
  readonly run: (...args: Args) => void;
  readonly busy: boolean;
  readonly error: Problem | undefined;
}

export function useAction<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>): Action<Args> {
  const [state, setState] = useState<{ busy: boolean; error?: Problem }>({ busy: false });
  const running = useRef(false);

  async function run(...args: Args): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const error = await work(...args).then(() => undefined, asProblem);
    running.current = false;
    setState({ busy: false, error });
  }

  return { run: (...args) => void run(...args), busy: state.busy, error: state.error };
}
