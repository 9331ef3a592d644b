import { replayGcg, withWrittenTiles } from '@wordmill/scrabble';
import { localAdviser } from '@wordmill/scrabble-bots';
import { dryRun } from '../table/moves';
import { valueOf } from '../testing/tables';
import { type FinishedGame, recordOf, reviewOf } from './review';
import { Table } from './testing/table';

function expectRecordToReplay(table: Table) {
  const { board, players } = table.view();
  const replay = withWrittenTiles(valueOf(replayGcg(recordOf(table.game as FinishedGame))));
  expect(replay).toMatchObject({ board, players: players.map(({ score }) => ({ score })), notices: [] });
}

describe("the book's bonus", () => {
  const open = (racks: string[], options = {}, more = {}) =>
    Table.open({
      texts: { tale: 'The horn, a farm.', other: 'thorn form north' },
      racks,
      options: { bookBonus: 20, ...options },
      ...more,
    });

  it.each([
    ['8F HORN', 34, 20, 'a word of the first book'],
    ['8F THE', 12, undefined, 'no word of three letters'],
    ['8E THORN', 16, undefined, 'no word of another book'],
  ])('makes %s worth %d, with %s: it is for %s', async (play, score, bookBonus) => {
    const outcome = await (await open(['HORNETS', 'FAM'])).move(play);
    expect(outcome).toEqual({ score, bookBonus, words: [play.slice(3)] });
  });

  it('is counted by hints, bots and the review, and the record replays', async () => {
    const table = await open(['HORNT', 'FAM'], { hints: true }, { players: [{ name: 'North' }, { bot: 'medium' }] });
    expect(await table.move('hint')).toHaveProperty(
      'hints.0',
      expect.objectContaining({ word: 'HORN', bookBonus: 20 }),
    );
    await table.move('8E THORN');
    await table.moveBot();
    expect(table.view().history[1]).toMatchObject({ word: 'FARM', score: 29, bookBonus: 20 });
    await table.move('resign');
    const adviser = localAdviser(() => [{ words: ['horn', 'farm'] }, { words: ['thorn'] }]);
    const { turns } = await reviewOf(table.game as FinishedGame, adviser, 'score');
    expect(turns.map(({ best, missed }) => [best?.word, missed])).toEqual([
      ['HORN', 18],
      ['FARM', 0],
    ]);
    expectRecordToReplay(table);
  });

  it('is kept out of a dry run where a word can be challenged, and leaves with a withdrawn play', async () => {
    const table = await open(['HORN', 'FARM'], { challenge: 'single' });
    const tried = await dryRun(table.game, 0, { type: 'play', at: '8F', word: 'HORN' } as any, table.referee);
    expect(valueOf(tried)).toEqual({ score: 14, words: ['HORN'] });
    await table.move('8F HORN');
    expect(await table.move('9F FARM')).toMatchObject({ bookBonus: 20 });
    await table.move('challenge');
    expect(table.view().players).toMatchObject([{ score: 34 }, { score: 0 }]);
    expectRecordToReplay(table);
  });
});

describe('official tiles', () => {
  const open = (tiles: string, text: string, rack: string, options = {}) =>
    Table.open({ texts: { book: text }, racks: [rack, 'V'], options: { tiles, hints: true, ...options } });

  it.each([
    ['french', 'été', 'ETE', 6],
    ['french', 'cœur', 'COEUR', 16],
    ['german', 'Fuß', 'FUSS', 14],
    ['german', 'Bär', 'BÄR', 20],
    ['spanish', 'niño', 'NIÑO', 22],
    ['spanish', 'churro', '[CH]U[RR]O', 30],
    ['spanish', 'allí', 'A[LL]I', 20],
    ['catalan', 'col·la', 'CO[L·L]A', 28],
    ['catalan', 'any', 'A[NY]', 22],
    ['catalan', 'què', '[QU]E', 18],
    ['dutch', 'één', 'EEN', 6],
    ['polish', 'żółw', 'ŻÓŁW', 28],
  ])('in %s spell %s as %s, in hints, plays, evidence and the record', async (tiles, text, word, score) => {
    const table = await open(tiles, text, word, { challenge: 'single' });
    expect(await table.move('hint')).toHaveProperty('hints.0.word', word);
    expect(await table.move(`8H ${word}`)).toEqual({ score, words: [word] });
    const verdicts = [{ word, valid: true, evidence: { quote: text } }];
    expect(await table.move('challenge')).toMatchObject({ challenge: { verdicts } });
    expect(table.view().board[7]).toContain(`.${word}.`);
    expectRecordToReplay(table);
  });

  it('do not let C and H stand for CH, but do let a blank', async () => {
    const table = await open('spanish', 'ocho', 'OCHO?');
    expect(await table.move('8H OCHO')).toMatchObject({ detail: expect.stringContaining('must be spelt O[CH]O') });
    expect(await table.move('8H O[ch]O')).toEqual({ score: 4, words: ['O[CH]O'] });
  });

  it('show a long tile on its rack and among the unseen, and exchange it as one', async () => {
    const table = await open('spanish', 'ocho', '[CH]A');
    expect(table.view(0)).toMatchObject({ rack: 'A[CH]', rackSizes: [2, 1], unseen: { LL: 1 } });
    await table.move({ type: 'exchange', tiles: '[ch]' });
    expect(table.view(1).history).toMatchObject([{ type: 'exchange', count: 1 }]);
  });

  it("are suggested by the book's language, even with english beside it", async () => {
    const findings = async (text: string, language: string) =>
      (await Table.open({ texts: { book: text }, language, english: true })).view().findings;
    expect(await findings('El niño añora mañana.', 'es')).toMatchObject([{ code: 'tiles-mismatch', tiles: 'spanish' }]);
    expect(await findings('Кот и ток.', 'ru')).toMatchObject([{ code: 'tiles-mismatch', share: 100, tiles: 'book' }]);
  });
});

describe('a clock', () => {
  const timed = (clock: object, more = {}) =>
    Table.open({ racks: ['HORN', 'FAM'], options: { clock, hints: true }, ...more });

  it('runs for the seat on turn alone, and gains the increment after a turn but not after a hint', async () => {
    const table = await timed({ seconds: 60, increment: 5 });
    table.wait(10);
    await table.move('hint');
    expect(table.view().clocks).toEqual([50_000, 60_000]);
    await table.move('8F HORN');
    table.wait(7);
    expect(table.view().clocks).toEqual([55_000, 53_000]);
  });

  it('stands while a seat is open', async () => {
    const table = await timed({ seconds: 60 }, { players: [{ name: 'North' }, { open: true }] });
    table.wait(600);
    expect(table.view()).toMatchObject({ status: 'waiting', clocks: [60_000, 60_000] });
  });

  it('loses the game for its seat when it runs out, whatever the score', async () => {
    const table = await timed({ seconds: 60 });
    await table.move('8F HORN');
    await table.move('pass');
    table.wait(59.999);
    expect(table.view().status).toBe('playing');
    table.wait(500);
    expect(table.view()).toMatchObject({
      ending: 'time',
      winner: 1,
      clocks: [0, 60_000],
      players: [{ score: 14 }, { score: 0 }],
    });
  });

  it.each([
    [60, 0],
    [61, 10],
    [120, 10],
    [121, 20],
  ])('of a minute, with overtime, charges %d seconds %d points at the end', async (seconds, cost) => {
    const table = await timed({ seconds: 60, overtime: 300 });
    table.wait(seconds);
    await table.move('8F HORN');
    await table.move('resign');
    expect(table.view().players[0]!.score).toBe(14 - cost);
    expectRecordToReplay(table);
  });

  it('lets overtime change the winner', async () => {
    const table = await Table.open({ racks: ['BE', 'A'], bag: '', options: { clock: { seconds: 1, overtime: 600 } } });
    table.wait(2);
    await table.move('8H BE');
    expect(table.view()).toMatchObject({ ending: 'went-out', winner: null, players: [{ score: -1 }, { score: -1 }] });
  });

  it('of days a move starts afresh at each turn', async () => {
    const table = await Table.open({ options: { daysPerMove: 2 } });
    for (let turn = 0; turn < 3; turn++) {
      table.wait(47 * 3600);
      await table.move('pass');
    }
    table.wait(48 * 3600);
    expect(table.view()).toMatchObject({ ending: 'time', winner: 0 });
  });
});

describe('when one of three leaves', () => {
  const three = (options: object) => Table.open({ players: ['N', 'E', 'S'].map((name) => ({ name })), options });

  it('the game ends, unless the rest are to play on', async () => {
    const table = await three({});
    await table.move('resign', 1);
    expect(table.view().ending).toBe('resigned');
  });

  it('the rest play on past the empty seat, with its tiles in the bag, until one is left', async () => {
    const table = await three({ playOn: true, clock: { seconds: 60 } });
    await table.move('resign', 1);
    await table.move('pass');
    expect(table.view(1)).toMatchObject({ status: 'playing', turn: 2, bag: 86, rackSizes: [7, 0, 7], actions: [] });
    table.wait(60);
    expect(table.view()).toMatchObject({ ending: 'time', winner: 0 });
  });
});
