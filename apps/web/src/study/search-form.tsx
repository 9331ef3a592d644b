import { RESEARCH_LIMITS } from '@wordmill/contracts';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Address, QueryValues } from '../browser/address';
import { changeQuery } from '../browser/router';
import { Button, Form, Icon, QuerySwitch } from '../ui';

const PAUSE_MS = 200;

interface Props {
  readonly label: string;
  /** The search that is being shown. */
  readonly q: string;
  readonly autoFocus?: boolean;
  /** What else in the address a new search changes. */
  readonly resets?: QueryValues;
}

/** Puts `q` in the address as it is typed. Back undoes a whole search, and not a letter. */
export function SearchBox({ label, q, autoFocus, resets }: Props): ReactNode {
  const [typed, setTyped] = useState({ over: q, text: q });
  if (typed.over !== q) setTyped({ over: q, text: typed.text.trim() === q ? typed.text : q });
  const wanted = typed.text.trim();
  /** The search that is shown only because the typing paused. */
  const passing = useRef<string>(undefined);

  function search(done: boolean): void {
    if (wanted !== q) changeQuery({ ...resets, q: wanted }, { push: passing.current !== q });
    passing.current = done ? undefined : wanted;
  }
  const onPause = useEffectEvent(() => search(false));
  useEffect(() => {
    if (wanted === q) return undefined;
    const timer = setTimeout(() => onPause(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, q]);

  return (
    <Form className="search-box" role="search" onSubmit={() => search(true)}>
      <input
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={`${label}…`}
        autoCapitalize="none"
        autoFocus={autoFocus}
        maxLength={RESEARCH_LIMITS.queryLength}
        value={typed.text}
        onChange={({ target }) => setTyped({ over: q, text: target.value })}
      />
      <Button type="submit" look="primary" aria-label="Search">
        <Icon name="search" />
        <span className="wide-only">Search</span>
      </Button>
    </Form>
  );
}

/** The searches in `ship, boat`. */
export function termsOf(q: string): string[] {
  return [...new Set(q.split(',').map((term) => term.trim()))].filter(Boolean);
}

const OPTIONS = [
  ['match', 'family', 'All forms of a word'],
  ['case', 'exact', 'Match capitals'],
  ['accents', 'ignore', 'Ignore accents'],
  ['within', 'sentence', 'Within a sentence'],
] as const;

type Matching = { readonly [Option in (typeof OPTIONS)[number] as Option[0]]?: Option[1] };

/** What the switches say, as options of a search. */
export function matchingOf(query: Address['query']): Matching {
  return Object.fromEntries(OPTIONS.filter(([name, on]) => query[name] === on).map(([name, on]) => [name, on]));
}

export function MatchingSwitches(): ReactNode {
  return (
    <div className="row switches">
      {OPTIONS.map(([name, on, label]) => (
        <QuerySwitch key={name} name={name} on={on}>
          {label}
        </QuerySwitch>
      ))}
    </div>
  );
}
