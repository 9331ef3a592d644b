import { useEffect, useState } from 'react';
import { changeQuery, useAddress } from './router';

const PAUSE_MS = 250;

/** A field that lives in the address: what is typed shows at once, and reaches the address after a pause. */
export function useDraft(name: string, usual = ''): [draft: string, change: (draft: string) => void] {
  const saved = useAddress().query[name] ?? usual;
  const [state, setState] = useState({ saved, draft: saved });
  if (state.saved !== saved) setState({ saved, draft: saved });
  const { draft } = state;

  useEffect(() => {
    if (draft === saved) return undefined;
    const timer = setTimeout(() => changeQuery({ [name]: draft }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, draft, saved]);

  return [draft, (next) => setState({ saved, draft: next })];
}
