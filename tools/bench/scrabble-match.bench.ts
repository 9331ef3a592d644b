import { parseArgs } from 'node:util';
import { type RuleOptions, rulesFrom } from '@wordmill/scrabble';
import type { Level, Strategy } from '@wordmill/scrabble-bots';
import { machine, printTable } from './report';
import { bundledBots, cpuTime } from './scrabble-bundle';
import { wordsOf } from './scrabble-words';

const LEVELS: readonly Level[] = ['easy', 'medium', 'hard'];

function levelsOf(pairing: string): [Level, Level] {
  const [first, second] = pairing.split(':').map((name) => LEVELS.find((level) => level === name));
  if (!first || !second) throw new Error(`"${pairing}" is not a pairing such as hard:medium.`);
  return [first, second];
}

/**
 * Plays bots against each other; each seed is played twice, with the seats swapped.
 * `scrabble-match [hard:medium …] [--words FILE] [--games 1000] [--seed TEXT] [--options '{"rules":"classroom"}']`
 */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      words: { type: 'string' },
      games: { type: 'string', default: '1000' },
      seed: { type: 'string', default: 'match' },
      options: { type: 'string', default: '{}' },
    },
  });
  const bots = await bundledBots();
  const rules = rulesFrom(JSON.parse(values.options) as RuleOptions);
  if (!rules.ok) throw new Error(rules.error.detail);
  const lexicon = bots.compileLexicon([wordsOf(values.words)], rules.value.tiles);
  const games = Number(values.games);

  const rows = (positionals.length > 0 ? positionals : ['hard:medium', 'medium:easy']).map((pairing) => {
    let [wins, ties, ours, theirs, slowest] = [0, 0, 0, 0, 0];
    const timed = (level: Level): Strategy => {
      const bot = bots.botOf(lexicon, level);
      return (situation, random) => {
        const started = cpuTime();
        const move = bot(situation, random);
        slowest = Math.max(slowest, cpuTime() - started);
        return move;
      };
    };
    const seats = levelsOf(pairing).map(timed);
    for (let game = 0; game < games; game++) {
      const seat = game % 2;
      const { scores, ending } = bots.playOut(
        rules.value,
        seat ? seats.toReversed() : seats,
        `${values.seed} ${game >> 1}`,
      );
      if (ending?.winner === seat) wins++;
      if (ending?.winner === null) ties++;
      ours += scores[seat]!;
      theirs += scores[1 - seat]!;
    }
    const means = [ours, theirs].map((total) => (total / games).toFixed(1)).join(' : ');
    return [pairing, games, `${((100 * wins) / games).toFixed(1)}%`, ties, means, `${slowest.toFixed(0)} ms`];
  });
  printTable(['Pairing', 'Games', 'First wins', 'Ties', 'Mean scores', 'Slowest move'], rows);
  console.log(`${values.words ?? 'english'}; ${(cpuTime() / 1000).toFixed(0)} s of CPU; ${machine()}`);
}
