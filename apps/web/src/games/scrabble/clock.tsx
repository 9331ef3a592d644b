import type { ScrabbleGame } from '@wordmill/contracts';
import { type ReactNode, useEffect, useState } from 'react';

const SHORT_OF_TIME_MS = 30_000;
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** `24:59`, `−0:12` in overtime, and `2 d 23 h` at the pace of days. A second that has begun counts. */
export function clockFace(leftMs: number): string {
  const seconds = Math.ceil(Math.abs(leftMs) / 1000);
  const whole = (unit: number, within = Infinity): number => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${whole(DAY)} d ${whole(HOUR, DAY)} h`;
  if (seconds >= 2 * HOUR) return `${whole(HOUR)} h ${whole(MINUTE, HOUR)} min`;
  return `${leftMs < 0 ? '−' : ''}${whole(MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}

/** A seat's clock. The server keeps the time: this counts down from what it said last, whatever this device's clock says. */
export function Clock({ game, seat }: Readonly<{ game: ScrabbleGame; seat: number }>): ReactNode {
  const { clocks, status, turn } = game;
  const isRunning = status === 'playing' && turn === seat;
  const [run, setRun] = useState({ since: clocks, ms: 0 });
  useEffect(() => {
    if (!isRunning || !clocks) return undefined;
    const began = performance.now();
    const timer = setInterval(() => setRun({ since: clocks, ms: performance.now() - began }), 250);
    return () => clearInterval(timer);
  }, [isRunning, clocks]);

  if (!clocks) return null;
  const leftMs = clocks[seat]! - (run.since === clocks ? run.ms : 0);
  return (
    <span className="scoreboard-clock" role="timer" data-short={leftMs < SHORT_OF_TIME_MS || undefined}>
      {clockFace(leftMs)}
    </span>
  );
}
