import type { ReactNode } from 'react';

const PATHS = {
  books: 'M4 4h4v16H4zM8 7h4v13H8zM13.5 7.5l3.7-1 3.3 12.5-3.7 1z',
  tiles: 'M4 4h7v7H4zM13 4h7v7h-7zM13 13h7v7h-7zM4 13h7v7H4z',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20',
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 12.3 20 3.6M16.5 7l3 3',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  upload: 'M12 16V5M7.5 9 12 4.5 16.5 9M5 20h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6 6l12 12M18 6 6 18',
  plus: 'M12 5v14M5 12h14',
  previous: 'M14.5 5.5 8 12l6.5 6.5',
  next: 'M9.5 5.5 16 12l-6.5 6.5',
  list: 'M4.5 6.5h15M4.5 12h15M4.5 17.5h15',
  minus: 'M5 12h14',
  bin: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  swap: 'M4 8h15l-4-4M20 16H5l4 4',
  theme: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zv16M12 8l5.5-1.5M12 12l7.5-2M12 16l7.7-2',
} as const;

/** A small drawing beside a label. Screen readers skip it. */
export function Icon({ name }: { readonly name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
