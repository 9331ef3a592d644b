import { median, printTable } from '../bench/report';
import type { SoakReport } from './soak';
import type { Verdict } from './trial';

const FAILURES_SHOWN = 8;

function printOutcome(what: string, facts: readonly string[], failures: readonly string[]): void {
  console.log(`${failures.length === 0 ? 'ok    ' : 'FAILED'} ${what}: ${facts.join(', ')}`);
  for (const failure of failures.slice(0, FAILURES_SHOWN)) console.log(`         ${failure}`);
  if (failures.length > FAILURES_SHOWN) console.log(`         and ${failures.length - FAILURES_SHOWN} more`);
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

function factsOf({ run: { transcript, moveMs, games, caller } }: Verdict): string[] {
  const books = [...transcript.keys()].filter((label) => label.startsWith('book ')).length;
  const slowest = Math.max(...caller.refusals.map(({ ms }) => ms));
  return [
    `${books} books`,
    `${moveMs.length} moves in ${games.size} games`,
    caller.refusals.length === 0 ? 'no 503' : `${caller.refusals.length} × 503 within ${seconds(slowest)}`,
  ];
}

export function printTrial(seed: number, fault: string, verdict: Verdict, tookMs: number): void {
  printOutcome(`seed ${seed} ${fault}`, [...factsOf(verdict), `took ${seconds(tookMs)}`], verdict.failures);
}

export function printLoad(verdict: Verdict): void {
  const times = verdict.run.moveMs.toSorted((a, b) => a - b);
  const slow = times[Math.floor(times.length * 0.99)] ?? NaN;
  const speed = `a move takes ${Math.round(median(times))} ms (median) and ${Math.round(slow)} ms (99th percentile)`;
  printOutcome('load', [...factsOf(verdict).slice(1), speed], verdict.failures);
}

export function printSoak({ trends, moves, games, failures }: SoakReport): void {
  const change = (from: number, to: number): string => `${from.toFixed(1)} → ${to.toFixed(1)}`;
  printTable(
    ['Process', 'Resident MiB', 'Heap MiB'],
    [...trends].map(([app, { middle, end }]) => [
      app,
      change(middle.resident, end.resident),
      change(middle.heap, end.heap),
    ]),
  );
  printOutcome('soak', [`${moves} moves in ${games} games in each mode`], failures);
}
