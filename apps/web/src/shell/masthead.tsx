import type { ReactNode } from 'react';
import icon from './icon.svg';

const SECTIONS = [
  { label: 'Library', href: '#/', holds: [undefined, 'books', 'corpus'] },
  { label: 'Play', href: '#/play', holds: ['play'] },
  { label: 'My games', href: '#/games', holds: ['games'] },
  { label: 'Words', href: '#/words', holds: ['words'] },
  { label: 'Cipher', href: '#/cipher', holds: ['cipher'] },
];

export function Masthead({ section }: { readonly section: string | undefined }): ReactNode {
  return (
    <header className="masthead">
      <a className="brand" href="#/">
        <img src={icon} alt="" width={28} height={28} />
        Wordmill
      </a>
      <nav aria-label="Main" className="tabs">
        {SECTIONS.map(({ label, href, holds }) => (
          <a key={href} href={href} aria-current={holds.some((held) => held === section) ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
    </header>
  );
}
