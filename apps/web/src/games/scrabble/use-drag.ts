import type { Square } from '@wordmill/scrabble';
import {
  type MouseEvent,
  type PointerEvent as ReactPointerEvent,
  type RefObject,
  useEffect,
  useRef,
  useState,
} from 'react';

/** A finger wobbles this far in a tap. */
const SLACK_PX = 8;

export type DropTarget = Readonly<{ square: Square } | { slot: number }>;

/** A tile in the air. */
export type Carried = Readonly<{ id: number; x: number; y: number; byFinger: boolean; over: DropTarget | undefined }>;

export interface Drag {
  readonly carried: Carried | undefined;
  /** For the `pointerdown` of a tile. */
  readonly grab: (event: ReactPointerEvent, id: number) => void;
  /** For the `click` of whatever holds the tiles, as it is captured: a drag that ends where it began is no tap. */
  readonly swallowClick: (event: MouseEvent) => void;
}

function targetAt(x: number, y: number): DropTarget | undefined {
  const element = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-column], [data-slot]');
  if (!element) return undefined;
  const { row, column, slot } = element.dataset;
  return slot === undefined ? { square: { row: Number(row), column: Number(column) } } : { slot: Number(slot) };
}

/** Dragging by mouse, pen or finger, to a square (`data-row` and `data-column`) or a place on the rack (`data-slot`). */
export function useDrag(
  area: RefObject<HTMLElement | null>,
  onDrop: (id: number, target: DropTarget | undefined) => void,
): Drag {
  const [carried, setCarried] = useState<Carried>();
  const gesture = useRef<AbortController>(undefined);
  const droppedAt = useRef<number>(undefined);
  // The game may move on while a tile is in the air.
  const drop = useRef(onDrop);
  useEffect(() => {
    drop.current = onDrop;
  });
  useEffect(() => {
    const mounted = new AbortController();
    // `touch-action` is not enough: Chrome still takes a quick drag for a fling, and spends the next tap on stopping it.
    const holdStill = (event: TouchEvent): void => {
      if (gesture.current?.signal.aborted === false && event.cancelable) event.preventDefault();
    };
    area.current!.addEventListener('touchmove', holdStill, { passive: false, signal: mounted.signal });
    return () => {
      mounted.abort();
      gesture.current?.abort();
    };
  }, [area]);

  function end(): void {
    gesture.current?.abort();
    setCarried(undefined);
  }

  function grab({ isPrimary, button, pointerId, pointerType, clientX, clientY }: ReactPointerEvent, id: number): void {
    if (!isPrimary || button !== 0) return;
    end();
    gesture.current = new AbortController();
    const { signal } = gesture.current;
    let lifted = false;
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === pointerId && handle(event), { signal });

    on('pointermove', ({ clientX: x, clientY: y }) => {
      lifted ||= Math.hypot(x - clientX, y - clientY) > SLACK_PX;
      if (lifted) setCarried({ id, x, y, byFinger: pointerType === 'touch', over: targetAt(x, y) });
    });
    on('pointerup', (event) => {
      end();
      if (!lifted) return;
      droppedAt.current = event.timeStamp;
      drop.current(id, targetAt(event.clientX, event.clientY));
    });
    on('pointercancel', end);
  }

  function swallowClick(event: MouseEvent): void {
    // A click has the time of the release that caused it.
    if (event.timeStamp === droppedAt.current) event.stopPropagation();
  }

  return { carried, grab, swallowClick };
}
