import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../ui';

const PATHS = {
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
  recall: 'M12 4v10M8 10.5l4 4 4-4M4 15v5h16v-5',
  exchange: 'M4 8h15l-4-4M20 16H5l4 4',
  pass: 'M6 6l7 6-7 6zM18 6v12',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4',
  'zoom-in': 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5M10.5 8v5',
  'zoom-out': 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  reveal: 'M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z',
} as const;

/** A button with a drawing and a word. */
export function Tool({
  icon,
  children,
  ...button
}: ComponentProps<typeof Button> & { readonly icon: keyof typeof PATHS }): ReactNode {
  return (
    <Button data-tool={icon} {...button}>
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
      {children}
    </Button>
  );
}
