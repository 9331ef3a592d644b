/** A value that is made when it is first asked for, so that a start pays only for what it uses. */
export function lazily<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
