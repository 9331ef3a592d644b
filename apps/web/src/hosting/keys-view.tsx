import { type AnswerOf, keyRoutes, type NamedKey } from '@wordmill/contracts';
import { type ReactNode, useState } from 'react';
import { api } from '../api/client';
import { useAction } from '../api/use-action';
import { useAnswer } from '../api/use-query';
import { useMay } from '../api/use-role';
import { formatDate } from '../books/facts';
import { Button, Choice, Confirm, CopyButton, Empty, ErrorNotice, Field, Form, Loaded, Notice, Page } from '../ui';

const ROLES = [
  ['reader', 'Read and play'],
  ['writer', 'Change the library too'],
] as const;

function NewKey({ onMade }: { readonly onMade: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [role, setRole] = useState<NamedKey['role']>('reader');
  const [made, setMade] = useState<AnswerOf<typeof keyRoutes.create>>();
  const make = useAction(async () => {
    setMade(await api().call(keyRoutes.create, { body: { name, role } }));
    setName('');
    onMade();
  });
  return (
    <Form className="stack" onSubmit={make.run}>
      <Field label="Whose key" hint="A person, a class or a program. The log names it beside each change.">
        <input required maxLength={100} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <Choice label="They may" options={ROLES} value={role} onChange={setRole} />
      <div className="row">
        <Button type="submit" look="primary" busy={make.busy}>
          Make a key
        </Button>
      </div>
      <ErrorNotice error={make.error} />
      {made && (
        <Notice tone="good">
          <Field label={`The key of ${made.name}`} hint="Copy it now. It is not shown again.">
            <input readOnly value={made.key} onFocus={({ target }) => target.select()} />
          </Field>
          <CopyButton text={made.key} />
        </Notice>
      )}
    </Form>
  );
}

function KeyRow({ of, onGone }: { readonly of: NamedKey; readonly onGone: () => void }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const withdraw = useAction(() =>
    api()
      .call(keyRoutes.withdraw, { params: { id: of.id } })
      .then(onGone),
  );
  return (
    <tr>
      <th scope="row" dir="auto">
        {of.name}
      </th>
      <td>{of.role}</td>
      <td>{formatDate(of.createdAt)}</td>
      <td>
        <Button look="quiet" aria-label={`Withdraw the key of ${of.name}`} onClick={() => setAsking(true)}>
          Withdraw
        </Button>
        {isAsking && (
          <Confirm
            title={`Withdraw the key of ${of.name}?`}
            action="Withdraw"
            busy={withdraw.busy}
            onConfirm={withdraw.run}
            onClose={() => setAsking(false)}
          >
            <p>It stops working at once. Games that were started with it go on.</p>
            <ErrorNotice error={withdraw.error} />
          </Confirm>
        )}
      </td>
    </tr>
  );
}

/** The host's page for named keys. */
export function KeysView(): ReactNode {
  const isHost = useMay('owner');
  const list = useAnswer(keyRoutes.list, isHost ? {} : undefined);
  return (
    <Page
      title="Keys"
      lead="Give each class or colleague a key of their own, and keep the server’s to yourself."
      narrow
    >
      {!isHost && <Notice>Keys are managed with the server’s own key. Ask whoever runs this Wordmill.</Notice>}
      <Loaded query={list}>
        {({ keys }) => (
          <>
            <NewKey onMade={list.reload} />
            {keys.length === 0 ? (
              <Empty title="No keys yet" />
            ) : (
              <table className="table">
                <thead>
                  <tr>
                    <th scope="col">Name</th>
                    <th scope="col">Role</th>
                    <th scope="col">Made</th>
                    <td />
                  </tr>
                </thead>
                <tbody>
                  {keys.map((key) => (
                    <KeyRow key={key.id} of={key} onGone={list.reload} />
                  ))}
                </tbody>
              </table>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
