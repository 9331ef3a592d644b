import { dailyResult } from '@wordmill/contracts';
import { isCommonWord } from '@wordmill/lexicon';
import { LocalGame } from '../local/local-game';
import { ENGLISH_BOOK, Shelf } from '../local/shelf';
import { shelfOf, sitDown } from '../testing/tables';
import { shuffleKind } from './shuffle-kind';
import fc from 'fast-check';

const WORDS = 'whale harpoon captain sailor ocean island voyage lantern compass rigging cabin mast'.split(' ');
const shelf = shelfOf(WORDS.join(' '));
const three = [{ name: 'North' }, { name: 'East' }, { name: 'South' }];

async function drawnWords(within: Shelf, rounds: number, request = {}) {
  const { play, view } = await sitDown('shuffle', within, request);
  const words: string[] = [];
  while (words.length < rounds) words.push((await play(view().turn, 'reveal')).word);
  return words;
}

describe('Word Shuffle', () => {
  it.each([0, 1, 2, 3, 4])('scores 5 less one for each of %d misses, and the scorer keeps the turn', async (misses) => {
    const { play, view, secret } = await sitDown('shuffle', shelf);
    for (let i = 0; i < misses; i++) expect(await play(0, 'guess', 'zzz')).toEqual({ correct: false, points: 0 });
    expect(view().guessesLeft).toBe(5 - misses);
    const word = secret();
    expect(await play(0, 'guess', `  ${word.toUpperCase()} `)).toEqual({ correct: true, points: 5 - misses, word });
    expect(view()).toMatchObject({ turn: 0, guessesLeft: 5, round: 2, players: [{ score: 5 - misses }, { score: 0 }] });
  });

  it('shows the word, scores nothing and passes the turn after five misses or a reveal', async () => {
    const { play, view, secret } = await sitDown('shuffle', shelf);
    for (let i = 0; i < 4; i++) await play(0, 'guess', 'zzz');
    const first = secret();
    expect(await play(0, 'guess', 'zzz')).toEqual({ correct: false, points: 0, word: first });
    const second = secret();
    expect(await play(1, 'reveal')).toEqual({ correct: false, points: 0, word: second });
    expect(view()).toMatchObject({ turn: 0, players: [{ score: 0 }, { score: 0 }] });
  });

  it('passes the turn after a score too when turns alternate', async () => {
    const { play, view, secret } = await sitDown('shuffle', shelf, { options: { turns: 'alternate' } });
    await play(0, 'guess', secret());
    expect(view().turn).toBe(1);
  });

  it('is won at once by the first to 40', async () => {
    const { play, view, secret, refusal } = await sitDown('shuffle', shelf);
    for (let i = 0; i < 8; i++) await play(0, 'guess', secret());
    expect(view()).toMatchObject({ status: 'over', winner: 0, players: [{ score: 40 }, { score: 0 }] });
    expect(await refusal(0, 'reveal')).toBe('game-over');
  });

  it('can be played alone', async () => {
    const { play, view, secret } = await sitDown('shuffle', shelf, {
      players: [{ name: 'North' }],
      options: { target: 5 },
    });
    await play(0, 'reveal');
    await play(0, 'guess', secret());
    expect(view()).toMatchObject({ status: 'over', winner: 0 });
  });

  it('draws from the first book, accepts the same letters from any, and shows no such word as the scramble', async () => {
    const anagrams = ['pots', 'tops', 'spot', 'opts', 'post'];
    const { play, view } = await sitDown('shuffle', shelfOf('stop', anagrams.join(' ')), { options: { target: 100 } });
    expect(await play(0, 'guess', 'ptso')).toMatchObject({ correct: false });
    for (let round = 0; round < 19; round++) {
      expect(['stop', ...anagrams]).not.toContain(view().scramble);
      expect(await play(0, 'guess', anagrams[round % 5])).toMatchObject({ correct: true, word: 'stop' });
    }
  });

  it('draws only words of 4 to 8 letters that can be scrambled and give no offence', async () => {
    const mixed = shelfOf("cat aaaa don't 1851 b2b2 leviathans bitch whale киты");
    expect(new Set(await drawnWords(mixed, 12))).toEqual(new Set(['whale', 'киты']));
    expect(new Set(await drawnWords(mixed, 3, { options: { minLength: 9, maxLength: 12 } }))).toEqual(
      new Set(['leviathans']),
    );
  });

  it('never shows a slur as the scramble', async () => {
    const { play, view } = await sitDown('shuffle', shelfOf('hits'));
    for (let round = 0; round < 150; round++) {
      expect(view().scramble).not.toBe('shit');
      await play(view().turn, 'reveal');
    }
  });

  it('draws common words from english', async () => {
    const words = await drawnWords(new Shelf([ENGLISH_BOOK]), 30);
    expect(words.filter((word) => !isCommonWord(word))).toEqual([]);
  });

  it('repeats no word while others remain, nor one twice running', async () => {
    const words = await drawnWords(shelf, WORDS.length * 2);
    expect(words.slice(0, WORDS.length).sort()).toEqual(WORDS.toSorted());
    expect(words.slice(WORDS.length).sort()).toEqual(WORDS.toSorted());
    expect(words[WORDS.length]).not.toBe(words[WORDS.length - 1]);
  });

  it('repeats with a seed, however it is guessed, and not without one', async () => {
    const words = await drawnWords(shelf, 12, { seed: 7 });
    const { play, view } = await sitDown('shuffle', shelf, { seed: '7' });
    for (const word of words.slice(0, 5)) {
      await play(0, 'guess', 'zzz');
      expect(await play(0, 'guess', word)).toMatchObject({ correct: true });
    }
    expect(view().seeded).toBe(true);
    expect(await drawnWords(shelf, 12)).not.toEqual(await drawnWords(shelf, 12));
  });

  it('refuses a book with no usable word', async () => {
    const poor = shelfOf('a cat 1234 zzzz');
    expect(await LocalGame.start(shuffleKind(poor.ask), poor, {})).toMatchObject({
      error: { code: 'no-usable-word', detail: expect.stringContaining('"book-0" has no usable word') },
    });
  });

  it('goes on without a player who resigns, until one is left', async () => {
    const { play, view } = await sitDown('shuffle', shelf, { players: three });
    await play(0, 'guess', 'zzz');
    await play(0, 'resign');
    expect(view()).toMatchObject({ status: 'playing', turn: 1, guessesLeft: 5 });
    await play(1, 'reveal');
    await play(2, 'reveal');
    expect(view().turn).toBe(1);
    await play(2, 'resign');
    expect(view()).toMatchObject({ status: 'over', winner: 1 });
  });

  it('keeps the unsolved word and the seed out of every view and event', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom('miss', 'hit', 'reveal'), { maxLength: 7 }), async (moves) => {
        const { game, play, view, secret } = await sitDown('shuffle', shelf, { seed: `hush-${moves.join()}` });
        for (const move of moves)
          await play(view().turn, move === 'reveal' ? move : 'guess', move === 'hit' ? secret() : 'zzz');
        const shown = JSON.stringify([0, 1, null].map((seat) => [view(seat), game.events(0, seat)]));
        expect(shown).not.toMatch(new RegExp(`${secret()}|hush`));
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('Word Shuffle bots', () => {
  it('play a game out, and the higher level wins most', async () => {
    for (const [weak, strong] of [
      ['easy', 'medium'],
      ['medium', 'hard'],
    ]) {
      let wins = 0;
      for (let seed = 0; seed < 30; seed++) {
        const { view, runBots } = await sitDown('shuffle', shelf, { players: [{ bot: weak }, { bot: strong }], seed });
        await runBots();
        expect(view().status).toBe('over');
        if (view().winner === 1) wins++;
      }
      expect(wins).toBeGreaterThan(22);
    }
  });
});

describe("Word Shuffle's kinder options", () => {
  const alone = (text: string, options: object) =>
    sitDown('shuffle', shelfOf(text), { players: [{ name: 'One' }], options });

  it('credits the anagram that was answered', async () => {
    const { play, view, secret } = await alone('least steal', {});
    const [word, answer] = [secret(), secret() === 'least' ? 'steal' : 'least'];
    expect(await play(0, 'guess', answer)).toEqual({ correct: true, points: 5, word, answer });
    expect(view().lastRound).toMatchObject({ word, answer });
  });

  it.each([
    ['deal', 'lead', { anagrams: 'everyday' }],
    ['élève', 'eleve', { accents: 'ignore' }],
    ['cœur', 'coeur', { accents: 'ignore' }],
  ])('takes for "%s" the answer "%s" only with %j', async (text, guess, options) => {
    expect(await (await alone(text, {})).play(0, 'guess', guess)).toMatchObject({ correct: false });
    expect(await (await alone(text, options)).play(0, 'guess', guess)).toMatchObject({ correct: true, points: 5 });
  });

  it('warns of a repeated guess or of other letters, at no cost', async () => {
    const { play, view, refusal } = await alone('whale', { slips: 'warn' });
    await play(0, 'guess', 'hlaew');
    expect([await refusal(0, 'guess', 'Hlaew'), await refusal(0, 'guess', 'wheel')]).toEqual([
      'already-guessed',
      'wrong-letters',
    ]);
    expect(view().guessesLeft).toBe(4);
  });

  it("refuses a second tap on Reveal, which would spend the rival's turn", async () => {
    const { game, view } = await sitDown('shuffle', shelf);
    const reveal = { type: 'reveal', round: 1 };
    await game.move(0, reveal);
    expect(await game.move(1, reveal)).toMatchObject({ error: { code: 'round-over' } });
    expect(view()).toMatchObject({ turn: 1, round: 2 });
  });

  it('explains a word once its round is over, and not before', async () => {
    const { game, play, secret } = await sitDown('shuffle', shelf);
    const word = secret();
    expect(await game.explain(0, word)).toMatchObject({ error: { code: 'word-not-played' } });
    await play(0, 'reveal');
    expect(await game.explain(0, word)).toMatchObject({
      value: { evidence: { book: 'book-0' }, meaning: { senses: expect.any(Array) } },
    });
  });
});

describe('the daily Word Shuffle', () => {
  it('is five words, the same for everyone on one day', async () => {
    const [one, again, next] = await Promise.all(
      ['2026-01-05', '2026-01-05', '2026-01-06'].map((daily) => drawnWords(shelf, 5, { daily })),
    );
    expect(again).toEqual(one);
    expect(next).not.toEqual(one);
  });

  it('has a result to share that holds no word', async () => {
    const { play, view, secret } = await sitDown('shuffle', shelf, { daily: '2026-01-05' });
    await play(0, 'reveal');
    await play(0, 'guess', view().scramble);
    while (view().status !== 'over') await play(0, 'guess', secret());
    expect(dailyResult(view())).toBe('Wordmill Word Shuffle, 2026-01-05, book-0\n⬛🟨🟩🟩🟩 19/25');
  });

  it.each([{ seed: 1 }, { options: { target: 5 } }, { players: three }, { daily: '2026-02-30' }])(
    'cannot be had with %j',
    async (wish) => {
      const started = await LocalGame.start(shuffleKind(shelf.ask), shelf, { daily: '2026-01-05', ...wish });
      expect(started).toMatchObject({ error: { code: 'bad-options' } });
    },
  );
});
