import { Problem } from '@wordmill/contracts';
import { Activity, type ReactNode, useState } from 'react';
import { answers, apiKey, asProblem } from '../api/client';
import { useAction } from '../api/use-action';
import { roleOf, useRole } from '../api/use-role';
import { useRemembered } from '../browser/remembered';
import { Button } from './buttons';
import { Field, Form } from './fields';
import { ErrorNotice, Loading, Notice } from './notices';
import { Page } from './page';

function KeyForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const hadKey = useRemembered(apiKey) !== '';
  const unlock = useAction(async (key: string) => {
    const role = await roleOf(key);
    if (!role) throw new Problem('unauthorized', 'That is not this library’s key.');
    answers.setQueryData(['role', key], role);
    apiKey.set(key);
  });
  return (
    <Form className="card stack" onSubmit={() => unlock.run(typed.trim())}>
      {hadKey && <Notice>The key that this browser kept has been changed or withdrawn.</Notice>}
      <Field label="API key" hint="This browser keeps it until you choose “Forget the key” at the foot of the page.">
        <input
          type="password"
          autoComplete="current-password"
          required
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
      <ErrorNotice error={unlock.error} />
      <div className="row">
        <Button type="submit" look="primary" busy={unlock.busy}>
          Unlock
        </Button>
      </div>
    </Form>
  );
}

interface Props {
  /** Why a part of a view needs the key. Without this, the children are a whole view. */
  readonly because?: string;
  readonly children: ReactNode;
}

function Obstacle({ because }: Pick<Props, 'because'>): ReactNode {
  const { data, error, refetch } = useRole();
  if (data === undefined && !error) return <Loading />;
  const obstacle = error ? <ErrorNotice error={asProblem(error)} retry={() => void refetch()} /> : <KeyForm />;
  if (because) {
    return (
      <>
        <Notice>{because}</Notice>
        {obstacle}
      </>
    );
  }
  const lead = !error && 'Ask whoever runs this Wordmill. An invitation to a game needs no key.';
  return (
    <Page title={error ? 'The server does not answer' : 'This library has a key'} lead={lead} narrow>
      {obstacle}
    </Page>
  );
}

/** Asks for the API key first, if the server has one. Should the key stop working, what was typed waits for the next. */
export function NeedsKey({ because, children }: Props): ReactNode {
  const hasKey = useRemembered(apiKey) !== '';
  const isAdmitted = Boolean(useRole().data);
  return (
    <>
      {!isAdmitted && <Obstacle because={because} />}
      {(isAdmitted || hasKey) && <Activity mode={isAdmitted ? 'visible' : 'hidden'}>{children}</Activity>}
    </>
  );
}
