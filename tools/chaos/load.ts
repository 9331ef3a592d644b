import type { Rig, RigOptions } from './rig/rig';
import { check, judged, newRun, type Verdict } from './trial';
import { until } from './until';
import { player } from './work/player';
import type { Run } from './work/run';
import { layTable, work } from './work/work';

export const LOAD_RIG: RigOptions = { replicas: ['gateway', 'game-service'] };

/** Half are Word Shuffle, whose two people hold a stream each. */
const KINDS = ['shuffle', 'scrabble', 'shuffle', 'ladder'] as const;

/** Plays many games at once, without a pause. None makes a move until the streams of all are open. */
export async function load(rig: Rig, games: number): Promise<Verdict> {
  const users = Object.fromEntries(
    Array.from({ length: games }, (_, table) => [`table ${table + 1}`, player(KINDS[table % KINDS.length]!)]),
  );
  let run!: Run;
  const failures = await judged(async (signal) => {
    let tablesSeated = 0;
    const seated = async (): Promise<void> => {
      tablesSeated++;
      await until('every game to begin', () => tablesSeated === games, { signal });
    };
    run = newRun('load', rig.services, signal, { seated });
    await layTable(run);
    return check(rig, run, users, await work(run, users, (_, done) => done === 0));
  });
  return { failures, run };
}
