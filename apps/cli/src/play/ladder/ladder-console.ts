import type { LadderGame, LadderMove, LadderOutcome } from '@wordmill/contracts';
import { ladderKind, typedWord } from '@wordmill/games';
import { ok, refuse } from '@wordmill/kernel';
import { checkStep } from '@wordmill/puzzles';
import { colour } from '../../terminal/colour';
import { answerQuote, type GameConsole, nameOf } from '../game-console';

const COMMANDS = new Map<string, LadderMove>([
  ['hint', { type: 'hint' }],
  ['?', { type: 'hint' }],
  ['undo', { type: 'undo' }],
  ['solve', { type: 'solve' }],
  ['-1', { type: 'solve' }],
]);

const RIVALS_MOVE = new Map([
  ['step', 'takes a step'],
  ['hint', 'takes a hint'],
  ['undo', 'takes a step back'],
  ['solve', 'gives up'],
]);

const isStep = (line: string, { current }: LadderGame): boolean => checkStep(current, typedWord(line)).ok;

export const ladderConsole: GameConsole<LadderGame> = {
  kind: (shelf) => ladderKind(shelf.ask),
  help: [
    'WORD      step to it: change exactly one letter',
    '/hint     be told a next word, for 10 points (or ?)',
    '/undo     take back a step',
    "/quote    see what your word means, and the book's sentence",
    '/solve    give up and see the ladder (or -1)',
  ].join('\n'),
  hasSecrets: true,

  show({ current, target, steps, shortest, costs }, earlier) {
    const par = shortest === null ? 'no ladder exists' : `shortest: ${shortest}`;
    const warning = costs.undo > 0 && !earlier ? `An undo costs ${costs.undo} points.\n` : '';
    return `${warning}Current word: ${colour.bold(current)}   Target: ${colour.bold(target)}   ${colour.dim(`(steps: ${steps}, ${par})`)}`;
  },

  read(line, game) {
    const command = isStep(line, game) ? undefined : COMMANDS.get(line.toLowerCase().replace(/^\//, ''));
    if (command) return ok(command);
    return line.startsWith('/')
      ? refuse('unknown-command', `There is no ${line}; try /help.`)
      : ok({ type: 'step', word: line });
  },

  isWord: isStep,
  answer: (line, game, table) => answerQuote(line, game.current, game, table),

  report({ seat, move, outcome }, { players, climbers, seat: viewer }) {
    const { message, arrived } = outcome as Partial<LadderOutcome>;
    if (seat === viewer) return arrived ? colour.green(message!) : arrived === false ? '' : message!;
    const { status, steps } = climbers[seat]!;
    const name = nameOf({ players }, seat);
    if (status === 'arrived') return `${name} arrives in ${steps}.`;
    return `${name} ${RIVALS_MOVE.get(move!.type)!}.`;
  },

  ending({ players, climbers, winner, solution, shortest, seat }) {
    const [only] = climbers;
    const wasShortest = climbers.some(
      ({ path }) => path?.at(-1) === solution?.at(-1) && path?.length === solution?.length,
    );
    const best = solution && !wasShortest ? [`A shortest ladder: ${solution.join(' → ')}`] : [];
    if (players.length === 1 && seat !== null)
      return shortest === 0 && only?.status === 'arrived'
        ? 'The two words are the same: no steps. You win!'
        : best.join('');
    const ladders = climbers.map(
      ({ path }, each) => `${nameOf({ players }, each)} (${players[each]!.score}): ${path?.join(' → ') ?? ''}`,
    );
    const verdict =
      winner !== null
        ? `${nameOf({ players }, winner)} wins!`
        : players.some(({ score }) => score > 0)
          ? 'It is a tie.'
          : 'Nobody arrived.';
    return [...ladders, ...best, colour.bold(verdict)].join('\n');
  },
};
