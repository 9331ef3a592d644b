import { cleanUpOnExit } from './on-exit';

export interface ProgressBar {
  update(done: number, total: number): void;
  /** Wipes the bar. Call it before printing anything else. */
  finish(): void;
}

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'columns'> & { write(text: string): unknown };

/** Work that is over sooner than this shows no bar at all. */
const DELAY_MS = 200;
const REDRAW_MS = 80;
const WIDTH = 24;
const WIPE = '\r\x1b[K';

/** A progress bar on standard error. It draws nothing unless that is a terminal. */
export function progressBar(label: string, screen: Screen = process.stderr): ProgressBar {
  const visible = screen.isTTY && process.env.TERM !== 'dumb';
  let nextDraw = Date.now() + DELAY_MS;
  let wipe: (() => void) | undefined;
  return {
    update(done, total) {
      if (!visible || Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MS;
      wipe ??= cleanUpOnExit(() => screen.write(WIPE));
      const share = total > 0 ? Math.min(1, Math.max(0, done / total)) : 0;
      const bar = ` ${'█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}%`;
      // A line that wraps cannot be redrawn.
      const room = (screen.columns || 80) - 1;
      screen.write(WIPE + (label.slice(0, Math.max(0, room - bar.length)) + bar).slice(-room));
    },
    finish() {
      wipe?.();
      wipe = undefined;
      nextDraw = Infinity;
    },
  };
}
