import { RESEARCH_LIMITS } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { Button, Form, Icon } from '../ui';

interface Props {
  readonly label: string;
  /** The search that is being shown. */
  readonly q: string;
  readonly autoFocus?: boolean;
  readonly onSearch: (q: string) => void;
}

export function SearchBox({ label, q, autoFocus, onSearch }: Props): ReactNode {
  const [typed, setTyped] = useState({ over: q, text: q });
  if (typed.over !== q) setTyped({ over: q, text: q });
  return (
    <Form className="search-box" role="search" onSubmit={() => onSearch(typed.text.trim())}>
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
