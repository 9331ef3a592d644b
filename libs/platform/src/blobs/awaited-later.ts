/** For work that runs ahead: its failure is thrown where it is awaited, and until then does not count as unhandled. */
export function awaitedLater<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}
