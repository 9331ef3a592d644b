import { bookRoutes, isProblem, Problem, systemRoutes } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api, apiKey } from '../api/client';
import { useAction } from '../api/use-action';
import { useQuery } from '../api/use-query';
import { Button } from './buttons';
import { Field, Form } from './fields';
import { ErrorNotice, Loading } from './notices';
import { Page } from './page';

async function opensServer(key: string): Promise<boolean> {
  // Nothing else can be sent in a header.
  if (!/^[ -~\u00a1-\u00ff]+$/.test(key)) return false;
  try {
    await api(key).call(bookRoutes.list, { query: { limit: 1 } });
    return true;
  } catch (error) {
    if (isProblem(error, 'unauthorized')) return false;
    throw error;
  }
}

function KeyPrompt(): ReactNode {
  const [typed, setTyped] = useState('');
  const unlock = useAction(async (key: string) => {
    if (!(await opensServer(key))) throw new Problem('unauthorized', 'That is not this library’s key.');
    apiKey.set(key);
  });
  return (
    <Page
      title="This library has a key"
      lead="Ask whoever runs this Wordmill. An invitation to a game needs no key."
      narrow
    >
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
    </Page>
  );
}

/** The key that the server last let in, so that it is checked once a visit and not once a view. */
let admitted: string | undefined;

async function isAdmitted(): Promise<boolean> {
  const key = apiKey.get();
  if (key === admitted) return true;
  const { keyRequired } = await api().call(systemRoutes.health, {});
  if (keyRequired && !(await opensServer(key))) return false;
  admitted = key;
  return true;
}

/** Goes round a whole view that needs the API key, and asks for the key first if the server has one. */
export function NeedsKey({ children }: { readonly children: ReactNode }): ReactNode {
  const { data, error, loading, reload } = useQuery('admitted', isAdmitted);
  if (admitted === apiKey.get()) return children;
  if (error) {
    return (
      <Page title="The server does not answer" narrow>
        <ErrorNotice error={error} retry={reload} />
      </Page>
    );
  }
  return loading || data ? <Loading /> : <KeyPrompt />;
}
