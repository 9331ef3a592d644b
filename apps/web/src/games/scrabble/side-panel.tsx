import type { ComponentProps, ReactNode } from 'react';
import { hrefOf } from '../../browser/address';
import { navigate, useAddress } from '../../browser/router';
import { History } from './history';
import { Help, UnseenTiles } from './reference';
import { Review } from './review';

/** What lies beside the board, or under it on a phone. Each tab has an address. */
export function SidePanel(props: ComponentProps<typeof Review>): ReactNode {
  const { game, bearer } = props;
  const tabs = [
    { name: 'moves', label: 'Moves', content: <History game={game} bearer={bearer} /> },
    { name: 'tiles', label: `Bag (${game.bag})`, content: <UnseenTiles game={game} /> },
    { name: 'help', label: 'Help', content: <Help game={game} /> },
    ...(game.status === 'over' ? [{ name: 'review', label: 'Review', content: <Review {...props} /> }] : []),
  ];
  const wanted = useAddress().path[2];
  const current = tabs.find(({ name }) => name === wanted) ?? tabs[0]!;
  return (
    <div className="scrabble-side">
      <nav className="tabs" aria-label="Beside the board">
        {tabs.map(({ name, label }) => {
          const href = hrefOf(['games', game.id, name]);
          return (
            <a
              key={name}
              href={href}
              aria-current={name === current.name ? 'page' : undefined}
              onClick={(event) => {
                // Back should leave the game, not retrace its tabs.
                event.preventDefault();
                navigate(href, { replace: true });
              }}
            >
              {label}
            </a>
          );
        })}
      </nav>
      <section key={current.name} aria-label={current.label} tabIndex={0}>
        {current.content}
      </section>
    </div>
  );
}
