import { systemRoutes } from '@wordmill/contracts';
import type { ReactNode } from 'react';
import { useAnswer } from '../api/use-query';
import { Notice } from '../ui';

const ASK_EVERY_MS = 15_000;

/** Stands above every view for as long as the server has no room to write. */
export function StorageBanner(): ReactNode {
  const full = useAnswer(systemRoutes.health, {}, () => ASK_EVERY_MS).data?.storageFull;
  if (!full) return null;
  return (
    <Notice tone="bad">
      <p>
        The server’s storage is full, so {full.includes('store') ? 'moves and new books' : 'new books'} cannot be saved.
        Nothing is lost, and reading goes on. Please tell whoever runs it.
      </p>
    </Notice>
  );
}
