import { type ReactNode, useLayoutEffect } from 'react';
import { z } from 'zod';
import { apiKey } from '../api/client';
import { useMay } from '../api/use-role';
import { remembered, useRemembered } from '../browser/remembered';
import { Button, Choice } from '../ui';

const chosenTheme = remembered('theme.1', z.enum(['auto', 'light', 'dark']), 'auto');
const THEMES = [
  ['auto', 'Auto'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

export function Footer(): ReactNode {
  const theme = useRemembered(chosenTheme);
  const key = useRemembered(apiKey);
  const isHost = useMay('owner');
  useLayoutEffect(() => {
    document.documentElement.dataset['theme'] = theme;
  }, [theme]);
  return (
    <footer className="footer">
      <div className="row">
        <a href="docs">API reference</a>
        <a href="licences.txt">Licences</a>
        {key && isHost && <a href="#/keys">Keys</a>}
        {key && (
          <Button look="quiet" onClick={() => apiKey.set('')}>
            Forget the key
          </Button>
        )}
      </div>
      <Choice label="Theme" hideLabel options={THEMES} value={theme} onChange={chosenTheme.set} />
    </footer>
  );
}
