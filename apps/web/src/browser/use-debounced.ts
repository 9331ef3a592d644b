import { useEffect, useState } from 'react';

/** A value, once it has stood still for a moment. */
export function useDebounced<T extends string | number | boolean | undefined>(value: T, delayMs = 250): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
