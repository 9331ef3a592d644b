import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { z } from 'zod';
import { hrefOf } from '../../browser/address';
import { remembered, useRemembered } from '../../browser/remembered';
import { Switch } from '../../ui';
import { nameOf } from '../table/standing';
import type { Place } from './places';
import dueIcon from './your-turn.svg';

type Summary = Place['game'];

const wantsNotice = remembered('notify.1', z.boolean(), false);

/** Browsers notify only from https and from this computer. */
const canNotify = (): boolean => 'Notification' in window && 'serviceWorker' in navigator;

/** Phones show a notification only through a service worker. */
async function notify(game: Summary): Promise<void> {
  await navigator.serviceWorker.register('notifier.js');
  const worker = await navigator.serviceWorker.ready;
  const body = game.players.map(({ score }, seat) => `${nameOf(game, seat)}: ${score}`).join(' · ');
  const data = new URL(hrefOf(['games', game.id]), location.href).href;
  await worker.showNotification('Your turn', { body, data, tag: game.id, icon: 'icon-192.png' });
}

/** Says that these games wait for a move here: in the tab's icon and, as each falls due unseen, by a notification. */
export function useTurnSignal(due: readonly Summary[]): void {
  const isDue = due.length > 0;
  useEffect(() => {
    if (!isDue) return undefined;
    const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')!;
    const usual = icon.href;
    icon.href = dueIcon;
    return () => void (icon.href = usual);
  }, [isDue]);

  const turns = due.map(({ id, version }) => `${id}@${version}`).join();
  const told = useRef(turns);
  const tell = useEffectEvent(() => {
    if (!wantsNotice.get() || !canNotify() || Notification.permission !== 'granted' || document.hasFocus()) return;
    const fresh = due.filter(({ id, version }) => !told.current.includes(`${id}@${version}`));
    // The title and the icon say it too.
    for (const game of fresh) notify(game).catch(() => undefined);
  });
  useEffect(() => {
    tell();
    told.current = turns;
  }, [turns]);
}

/** Turns notifications on and off, where the browser has them. */
export function NotifySwitch(): ReactNode {
  const wanted = useRemembered(wantsNotice);
  const [refused, setRefused] = useState(false);
  if (!canNotify()) return null;

  async function change(on: boolean): Promise<void> {
    const granted = on && (await Notification.requestPermission()) === 'granted';
    wantsNotice.set(granted);
    setRefused(on && !granted);
  }

  return (
    <div>
      <Switch checked={wanted && Notification.permission === 'granted'} onChange={(on) => void change(on)}>
        Notify me when it is my turn
      </Switch>
      <p className="hint" role="status">
        {refused && 'This browser blocks Wordmill’s notifications. Allow them in its settings for this site.'}
        {wanted && 'That works while the game, or My games, is open in a tab.'}
      </p>
    </div>
  );
}
