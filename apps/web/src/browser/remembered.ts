import { useSyncExternalStore } from 'react';
import type { z } from 'zod';

/** A value that this browser keeps, and that all its tabs share. */
export interface Remembered<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly subscribe: (onChange: () => void) => () => void;
}

/**
 * Keeps a value in `localStorage`, or in memory where that is forbidden or full. The name ends in the version of the
 * value's shape (`theme.1`), so that no release overwrites what it cannot read.
 */
export function remembered<T>(name: string, schema: z.ZodType<T>, initial: T): Remembered<T> {
  // Several Wordmills may share an origin, each under a sub-path.
  const key = `wordmill:${new URL('.', location.href).pathname}:${name}`;
  const listeners = new Set<() => void>();
  let value = read();

  function read(): T {
    try {
      return schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
    } catch {
      return initial;
    }
  }

  function change(next: T): void {
    value = next;
    for (const listener of listeners) listener();
  }

  addEventListener('storage', (event) => {
    if (event.key === key || event.key === null) change(read());
  });

  return {
    get: () => value,
    set: (next) => {
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // It then lasts as long as this tab.
      }
      change(next);
    },
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The present value, drawn again when it changes. */
export function useRemembered<T>({ get, subscribe }: Remembered<T>): T {
  return useSyncExternalStore(subscribe, get);
}
