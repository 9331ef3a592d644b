import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `cleanUp` if the process ends, by Ctrl-C, a signal or a closed pipe, before the returned function is called.
 * That function runs it too, so it runs exactly once.
 */
export function cleanUpOnExit(cleanUp: () => void): () => void {
  const leave = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  const finish = (): void => {
    process.off('exit', finish);
    for (const signal of SIGNALS) process.off(signal, leave);
    cleanUp();
  };
  process.on('exit', finish);
  for (const signal of SIGNALS) process.on(signal, leave);
  return finish;
}
