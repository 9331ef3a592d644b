import type { Result } from '@wordmill/kernel';
import type { FormatRefusal } from '@wordmill/lexicon';

/** Stored data is damaged or of a newer release. It ends a walk through a corpus, so it is thrown. */
export class UnreadableData extends Error {
  constructor(readonly refusal: FormatRefusal) {
    super(refusal.detail);
  }
}

/** What was read, or an `UnreadableData` thrown. */
export function readable<T>(result: Result<T, FormatRefusal>): T {
  if (!result.ok) throw new UnreadableData(result.error);
  return result.value;
}
