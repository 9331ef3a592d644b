import { dailyResult } from '@wordmill/contracts';
import { LocalGame } from '../local/local-game';
import { ENGLISH_BOOK, Shelf } from '../local/shelf';
import { shelfOf, sitDown } from '../testing/tables';
import { ladderKind } from './ladder-kind';

const shelf = shelfOf('cold cord card ward warm bold bolt lynx cat');
const options = { from: 'Cold', to: 'warm' };
const race = { options, players: [{ name: 'North' }, { name: 'South' }] };
const WAY = ['cord', 'card', 'ward', 'warm'];

describe('Word Step', () => {
  it('says "You win!" at the target, and compares the steps with the shortest', async () => {
    const { play, view } = await sitDown('ladder', shelf, { options });
    for (const word of ['bold', 'cold', ...WAY.slice(0, -1)]) await play(0, 'step', word);
    expect(view()).toMatchObject({ current: 'ward', target: 'warm', steps: 5, status: 'playing', solution: null });
    expect(await play(0, 'step', ' WARM ')).toEqual({
      message: 'You win! You took 6 steps; the shortest ladder takes 4.',
      arrived: true,
      steps: 6,
      shortest: 4,
    });
    expect(view()).toMatchObject({ status: 'over', winner: 0, players: [{ score: 80 }], solution: ['cold', ...WAY] });
  });

  it.each([
    ['gold', 'unknown-word'],
    ['cat', 'wrong-length'],
    ['card', 'not-one-letter-apart'],
  ])('refuses "%s" as %s, and the current word stays', async (word, code) => {
    const { refusal, view } = await sitDown('ladder', shelf, { options });
    expect(await refusal(0, 'step', word)).toBe(code);
    expect(view()).toMatchObject({ current: 'cold', steps: 0, version: 1 });
  });

  it('undoes steps back to the start and no further', async () => {
    const { play, refusal, view } = await sitDown('ladder', shelf, { options });
    await play(0, 'step', 'bold');
    await play(0, 'undo');
    expect(view()).toMatchObject({ current: 'cold', steps: 0 });
    expect(await refusal(0, 'undo')).toBe('nothing-to-undo');
  });

  it('hints at the next word from where the player is, and counts the same hint once', async () => {
    const { play, view } = await sitDown('ladder', shelf, { options });
    await play(0, 'step', 'bold');
    expect([(await play(0, 'hint')).hint, (await play(0, 'hint')).hint]).toEqual(['cold', 'cold']);
    expect(view()).toMatchObject({ current: 'bold', climbers: [{ hints: 1 }] });
  });

  it('lets the computer finish the ladder, which wins nothing', async () => {
    const { play, view } = await sitDown('ladder', shelf, { options });
    await play(0, 'step', 'cord');
    expect(await play(0, 'solve')).toMatchObject({ steps: 4, path: ['cold', ...WAY] });
    expect(view()).toMatchObject({ status: 'over', winner: null, players: [{ score: 0 }] });
  });

  it('says so, and is no error, when there is no ladder', async () => {
    const { play, view } = await sitDown('ladder', shelf, { options: { from: 'cold', to: 'lynx' } });
    expect(view()).toMatchObject({ shortest: null, notices: [expect.stringContaining('No ladder')] });
    expect(await play(0, 'hint')).toMatchObject({ hint: null });
    expect(await play(0, 'solve')).toMatchObject({ steps: null, path: null });
  });

  it('is won before it begins when the two words are the same', async () => {
    const { view } = await sitDown('ladder', shelf, { options: { from: 'cold', to: 'cold' } });
    expect(view()).toMatchObject({ status: 'over', winner: 0, steps: 0 });
  });

  it('makes a puzzle of the letters and steps chosen, which its seed repeats', async () => {
    const english = new Shelf([ENGLISH_BOOK]);
    const make = async (seed) => (await sitDown('ladder', english, { options: { length: 5, steps: 6 }, seed })).view();
    const { start, target, shortest } = await make('class');
    expect([start.length, shortest]).toEqual([5, 6]);
    expect(await make('class')).toMatchObject({ start, target });
    expect(await make('another')).not.toMatchObject({ start, target });
  });

  it('makes a shorter puzzle of a small book, unless the steps were chosen', async () => {
    const small = shelfOf('cat cot dot');
    expect((await sitDown('ladder', small)).view().shortest).toBe(2);
    expect(await LocalGame.start(ladderKind(small.ask), small, { options: { steps: 3 } })).toMatchObject({
      error: { code: 'no-puzzle' },
    });
  });
});

describe('a Word Step race', () => {
  it('is a tie when both arrive in as many steps, whoever went first', async () => {
    const { play, view } = await sitDown('ladder', shelf, race);
    for (const word of WAY) for (const seat of [0, 1]) await play(seat, 'step', word);
    expect(view()).toMatchObject({ status: 'over', winner: null, players: [{ score: 100 }, { score: 100 }] });
  });

  it('counts a hint as a step', async () => {
    const { play, view } = await sitDown('ladder', shelf, race);
    await play(0, 'hint');
    for (const word of WAY) for (const seat of [0, 1]) await play(seat, 'step', word);
    expect(view()).toMatchObject({ winner: 1, players: [{ score: 90 }, { score: 100 }] });
  });

  it("hides a rival's words, hints and solution until the end", async () => {
    const { game, play, view } = await sitDown('ladder', shelf, race);
    await play(0, 'step', 'cord');
    await play(1, 'step', 'bold');
    await play(0, 'hint');
    await play(0, 'solve');
    const shown = (seat) => JSON.stringify([view(seat), game.events(0, seat)]);
    for (const seat of [1, null]) expect(shown(seat)).not.toMatch(/cord|card|ward/);
    await play(1, 'solve');
    expect(game.events(1, null)[0]!.move).toEqual({ type: 'step', word: 'cord' });
  });

  it('is won by whoever is left when the rest resign', async () => {
    const { play, view } = await sitDown('ladder', shelf, race);
    await play(1, 'resign');
    expect(view()).toMatchObject({ status: 'over', winner: 0 });
  });

  it('sees a hard bot climb a shortest ladder and an easy one stray', async () => {
    const steps: number[] = [];
    for (let seed = 0; seed < 10; seed++) {
      const { view, runBots } = await sitDown('ladder', shelf, {
        options,
        seed,
        players: [{ bot: 'easy' }, { bot: 'hard' }],
      });
      await runBots();
      expect(view()).toMatchObject({
        status: 'over',
        climbers: [{ status: 'arrived' }, { status: 'arrived', steps: 4 }],
      });
      steps.push(view().climbers[0].steps);
    }
    expect(steps.some((count) => count > 4)).toBe(true);
  });
});

describe("Word Step's costs", () => {
  it.each([
    ['free', 0],
    ['costs', 10],
  ])('are shown from the start, and an undo that is %s takes %d points', async (undo, cost) => {
    const { play, view } = await sitDown('ladder', shelf, { options: { ...options, undo } });
    expect(view().costs).toEqual({ hint: 10, step: 10, undo: cost });
    await play(0, 'step', 'bold');
    await play(0, 'undo');
    for (const word of WAY) await play(0, 'step', word);
    expect(view()).toMatchObject({ ending: 'finished', players: [{ score: 100 - cost }] });
  });
});

describe('the daily Word Step', () => {
  it('is the same for everyone, and its result holds no word', async () => {
    const daily = () => sitDown('ladder', shelf, { daily: '2026-01-05' });
    const [{ play, view }, other] = [await daily(), await daily()];
    expect(other.view()).toMatchObject({ start: view().start, target: view().target });
    await play(0, 'hint');
    for (const word of (other.game.game.state as any).solution.slice(1)) await play(0, 'step', word);
    expect(dailyResult(view())).toBe('Wordmill Word Step, 2026-01-05, book-0\n🟩🟩🟩🟩💡 90/100');
  });
});
