import type { ReactNode, Ref } from 'react';
import { Button, Form } from '../../ui';

interface Props {
  readonly ref?: Ref<HTMLInputElement>;
  readonly label: string;
  readonly action: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Off turn the field stays, so that a phone's keyboard does not come and go. */
  readonly canSend: boolean;
  readonly busy: boolean;
  readonly onSend: () => void;
}

/** Where a word is typed. Nothing corrects or completes it. */
export function WordForm({ ref, label, action, value, onChange, canSend, busy, onSend }: Props): ReactNode {
  const isReady = canSend && value.trim() !== '';
  return (
    <Form className="word-form" onSubmit={() => isReady && onSend()}>
      <input
        ref={ref}
        aria-label={label}
        placeholder={label}
        data-home
        dir="auto"
        maxLength={64}
        autoCapitalize="none"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <Button type="submit" look="primary" disabled={!isReady} busy={busy}>
        {action}
      </Button>
    </Form>
  );
}
