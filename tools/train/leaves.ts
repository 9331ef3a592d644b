/*
 * Learns the hard bot's leave values by self-play: node --import tsx tools/train/leaves.ts
 *
 * A leave is worth the equity of the turn after it, and equity counts the next leave in turn, so the values are found
 * in rounds (fitted value iteration). On each board of each game, several leaves are filled up from the unseen tiles
 * and searched; comparing them on one board cancels how open that board is. The run is seeded and repeats exactly.
 */
import { writeFileSync } from 'node:fs';
import { type Random, shuffled } from '@wordmill/kernel';
import { englishWords, isCommonWord } from '@wordmill/lexicon';
import { sortTiles, STANDARD_RULES, takeTiles } from '@wordmill/scrabble';
import type { LeaveValues, Lexicon, Situation, Strategy } from '@wordmill/scrabble-bots';
import { type Bots, bundledBots, cpuTime } from '../bench/scrabble-bundle';
import { Regression, type Sample } from './regression';

const OUTPUT = 'libs/scrabble-bots/src/leaves/english-weights.json';
const GAMES_BY_ROUND = [300, 400, 600, 1000, 4500];
const PROBES = 3;
const { rackSize } = STANDARD_RULES;

/** Single tiles are seen often enough to speak for themselves; a combination must earn its weight. */
const penalty = (feature: string): number => (feature.length === 1 ? 1 : 60);

type Round = Readonly<{ bots: Bots; leaves: LeaveValues; regression: Regression }>;

/** Keeps some tiles of an earlier rack, draws the rest, and finds the equity of that rack on the present board. */
function probe({ bots, leaves }: Round, lexicon: Lexicon, situation: Situation, from: string, random: Random): Sample {
  const size = Math.max(random.below(rackSize), random.below(rackSize));
  const leave = sortTiles(shuffled(from, random).slice(0, size).join(''));
  const pool = takeTiles(situation.unseen + situation.rack, leave).left;
  const rack =
    leave +
    shuffled(pool, random)
      .join('')
      .slice(0, rackSize - size);
  const { equity } = bots.bestEquity(bots.turnOf(lexicon, { ...situation, rack }), leaves);
  return { features: bots.featuresOf(leave), outcome: equity };
}

/** A player that goes by equity, and feeds the regression for as long as there is a rack's worth to draw. */
function learner(round: Round, lexicon: Lexicon): Strategy {
  const { bots, leaves, regression } = round;
  let before: Readonly<{ rack: string; kept: string }> | undefined;
  return (situation, random) => {
    const { kept, equity, ...choice } = bots.bestEquity(bots.turnOf(lexicon, situation), leaves);
    if (before && situation.bag >= rackSize) {
      const { rack } = before;
      const probes = Array.from({ length: PROBES }, () => probe(round, lexicon, situation, rack, random));
      regression.addGroup([{ features: bots.featuresOf(before.kept), outcome: equity }, ...probes]);
    }
    before = { rack: situation.rack, kept };
    return bots.moveOf(choice);
  };
}

async function train(): Promise<void> {
  const bots = await bundledBots();
  const english = englishWords();
  // Books lack the QI and ZA of a tournament list, so every other game has only an ordinary dictionary's words.
  const lexicons = [english, english.filter((word) => isCommonWord(word, 60))].map((words) =>
    bots.compileLexicon([{ words }], STANDARD_RULES.tiles),
  );
  let weights: Record<string, number> = {};
  for (const [number, games] of GAMES_BY_ROUND.entries()) {
    const round = { bots, leaves: bots.weightedLeaves(weights), regression: new Regression() };
    for (let game = 0; game < games; game++) {
      const lexicon = lexicons[game % lexicons.length]!;
      bots.playOut(STANDARD_RULES, [learner(round, lexicon), learner(round, lexicon)], `leaves ${number} ${game}`);
    }
    const rounded = [...round.regression.weights(penalty)].map(([name, weight]) => [name, +weight.toFixed(1)] as const);
    weights = Object.fromEntries(rounded.filter(([, weight]) => weight !== 0).sort(([a], [b]) => (a < b ? -1 : 1)));
    const shown = ['?', 'S', 'E', 'V', 'Q', 'QU', 'II'].map((feature) => `${feature} ${weights[feature] ?? 0}`);
    console.log(`Round ${number + 1}, ${games} games, ${(cpuTime() / 1000).toFixed(0)} s: ${shown.join(', ')}`);
  }
  writeFileSync(OUTPUT, `${JSON.stringify(weights, null, 2)}\n`);
}

void train();
