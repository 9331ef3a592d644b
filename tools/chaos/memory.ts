import { median } from '../bench/report';

const MIB = 2 ** 20;
const SAMPLE = /^(process_resident_memory_bytes|nodejs_heap_size_used_bytes)\{.*service="([^"]+)".*\} (\S+)$/gm;

/** One process's memory at one moment, in MiB. */
export interface Reading {
  resident: number;
  heap: number;
}

/** How a process's memory went, in MiB. */
export interface Trend {
  readonly middle: Reading;
  readonly end: Reading;
  readonly isFlat: boolean;
}

/** Each service's memory, from the text of `/metrics`. */
export function readingsIn(metrics: string): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  for (const [, metric, service, bytes] of metrics.matchAll(SAMPLE)) {
    const reading = readings.get(service!) ?? { resident: NaN, heap: NaN };
    reading[metric!.startsWith('process') ? 'resident' : 'heap'] = Number(bytes) / MIB;
    readings.set(service!, reading);
  }
  return readings;
}

/** The heap's lowest point, just after a collection, is what a process really holds. */
function levelOf(readings: readonly Reading[]): Reading {
  return {
    resident: median(readings.map(({ resident }) => resident)),
    heap: Math.min(...readings.map(({ heap }) => heap)),
  };
}

/** Compares the last third of the readings with the middle one; the first is for warming up. Flat is within a tenth. */
export function trendOf(readings: readonly Reading[]): Trend {
  const third = Math.floor(readings.length / 3);
  const [middle, end] = [levelOf(readings.slice(third, 2 * third)), levelOf(readings.slice(2 * third))];
  return { middle, end, isFlat: end.resident <= middle.resident * 1.1 && end.heap <= middle.heap * 1.1 };
}
