import { useQuery } from '@tanstack/react-query';
import { bookRoutes, isProblem, Problem, systemRoutes, WordmillClient } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { answers, api, apiKey, asProblem, SERVER } from '../api/client';
import { useAction } from '../api/use-action';
import { useRemembered } from '../browser/remembered';
import { Button } from './buttons';
import { Field, Form } from './fields';
import { ErrorNotice, Loading, Notice } from './notices';
import { Page } from './page';

async function opensServer(key: string): Promise<boolean> {
  // Nothing else can be sent in a header.
  if (!/^[ -~\u00a1-\u00ff]+$/.test(key)) return false;
  try {
    await new WordmillClient(SERVER, key).call(bookRoutes.list, { query: { limit: 1 } });
    return true;
  } catch (error) {
    if (isProblem(error, 'unauthorized')) return false;
    throw error;
  }
}

function KeyForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const unlock = useAction(async (key: string) => {
    if (!(await opensServer(key))) throw new Problem('unauthorized', 'That is not this library’s key.');
    answers.setQueryData(['admitted', key], true);
    apiKey.set(key);
  });
  return (
    <Form className="card stack" onSubmit={() => unlock.run(typed.trim())}>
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

async function isAdmitted(key: string): Promise<boolean> {
  const { keyRequired } = await api().call(systemRoutes.health, {});
  return !keyRequired || opensServer(key);
}

interface Props {
  /** Why a part of a view needs the key. Without this, the children are a whole view. */
  readonly because?: string;
  readonly children: ReactNode;
}

/** Asks for the API key first, if the server has one. It is checked once a visit, and whenever a request is refused. */
export function NeedsKey({ because, children }: Props): ReactNode {
  const key = useRemembered(apiKey);
  const { data, error, refetch } = useQuery(
    { queryKey: ['admitted', key], queryFn: () => isAdmitted(key), staleTime: Infinity, gcTime: Infinity },
    answers,
  );
  if (data) return children;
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
