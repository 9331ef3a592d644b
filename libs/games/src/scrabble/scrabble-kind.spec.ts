import { scrabbleGameSchema } from '@wordmill/contracts';
import { englishWords } from '@wordmill/lexicon';
import { exportGcg, replayGcg } from '@wordmill/scrabble';
import { gameAt, snapshotOf } from '../table/game';
import { dryRun, explainWord, isBotsTurn, makeBotMove } from '../table/moves';
import { askRematch, createGame } from '../table/seating';
import { viewOf } from '../table/view';
import { valueOf } from '../testing/tables';
import { Table } from './testing/table';

const SOUNDED = { book: 'tale', quote: 'The horn sounded.', chapter: null, page: null, position: 2 };
const racks = ['HORNETS', 'FAMQUIZ'];
const play = (at: string, word: string) => ({ type: 'play', at, word });

describe('words under the void rule', () => {
  it('are played when the book has them', async () => {
    const table = await Table.open({ racks });
    expect(await table.move('8F HORN')).toEqual({ score: 14, words: ['HORN'] });
    expect(await table.move('H6 FA.M')).toEqual({ score: 9, words: ['FARM'] });
  });

  it('are all checked, cross-words too, and a refusal names each that is missing', async () => {
    const table = await Table.open({ racks: ['HORNETS', 'FARM'] });
    await table.move('8F HORN');
    expect(await table.move('9H FARM')).toEqual({
      code: 'unknown-word',
      detail: 'RF, NA are not in tale.',
      reason: 'not-in-books',
      words: ['RF', 'NA'],
      books: ['tale'],
    });
    expect(table.view().turn).toBe(1);
  });

  it('follow the house lists, in whatever case those were typed', async () => {
    const table = await Table.open({ racks, options: { allow: [' Hornet'], ban: ['HORN'] } });
    expect(await table.move('8F HORN')).toEqual({
      code: 'banned-word',
      detail: 'The house list bans HORN.',
      words: ['HORN'],
    });
    expect(await table.move('8F HORNET')).toMatchObject({ words: ['HORNET'] });
  });

  it.each([
    ['Die Straße.', 'STRAẞE', 'STRAßE'],
    ['Ο λόγος.', 'ΛΌΓΟΣ', 'ΛΌΓΟς'],
    ['Un été.', 'ÉTÉ', 'E\u0301TÉ'],
    ['Bir kişi ılık.', 'KİŞİ', 'KİŞi'],
  ])('are found in the book "%s" when spelt in its own tiles', async (tale, word, typed) => {
    const texts = { tale };
    const table = await Table.open({ texts, options: { tiles: 'book' }, racks: [`${word}?`, '?'] });
    expect(await table.move(`8H ${typed}`)).toMatchObject({ words: [word] });
  });
});

describe('a challenge', () => {
  it('shows everyone the sentence that holds a valid word', async () => {
    const table = await Table.open({ racks, options: { challenge: 'five-point' } });
    await table.move('8F HORN');
    const found = {
      upheld: false,
      verdicts: [{ word: 'HORN', valid: true, evidence: SOUNDED }],
    };
    expect(await table.move('challenge')).toEqual({ score: 0, words: [], challenge: found });
    expect(table.view().history.slice(1)).toMatchObject([found, { type: 'challenge-bonus', seat: 0, total: 19 }]);
  });

  it('withdraws a play with one invalid word, and leaves the player as before', async () => {
    const table = await Table.open({ racks, options: { challenge: 'double' } });
    const { board, rack, bag, players, unseen } = table.view(0);
    await table.move('8F HORNET');
    expect(table.view(1)).toMatchObject({ challengeable: ['HORNET'], actions: expect.arrayContaining(['challenge']) });
    expect(await table.move('challenge')).toMatchObject({ challenge: { upheld: true } });
    expect(table.view(0)).toMatchObject({ board, rack, bag, players, unseen, turn: 1 });
    expect(table.view().history[0]).toMatchObject({ type: 'play', withdrawn: true });
  });

  it('is decided by the house lists before the book', async () => {
    const table = await Table.open({ racks, options: { challenge: 'single', ban: ['horn'] } });
    await table.move('8F HORN');
    const verdicts = [{ word: 'HORN', valid: false, evidence: null, house: true }];
    expect(await table.move('challenge')).toMatchObject({ challenge: { upheld: true, verdicts } });
  });

  it('is all that is left, beside a pass, after a play that goes out', async () => {
    const table = await Table.open({ racks: ['HORN', 'Q'], bag: '', options: { challenge: 'single' } });
    await table.move('8F HORN');
    expect(table.view(1)).toMatchObject({ status: 'playing', actions: ['pass', 'challenge', 'resign'] });
    await table.move('pass');
    expect(table.view(1)).toMatchObject({ status: 'over', winner: 0, ending: 'went-out', actions: [] });
  });
});

describe('a dry run', () => {
  it('scores a play from the rack of whoever asks, in turn or not', async () => {
    const { game, referee } = await Table.open({ racks: ['Q', 'HORN'] });
    expect(valueOf(await dryRun(game, 1, play('8F', 'HORN'), referee))).toEqual({ score: 14, words: ['HORN'] });
    expect(await dryRun(game, 0, play('8F', 'HORN'), referee)).toMatchObject({ error: { code: 'not-on-rack' } });
  });

  it.each([
    ['void', false],
    ['double', true],
  ])('looks words up only where a play would: under %s', async (challenge, accepted) => {
    const { game, referee } = await Table.open({ racks, options: { challenge } });
    expect((await dryRun(game, 0, play('8F', 'HORNET'), referee)).ok).toBe(accepted);
  });
});

describe('a quotation', () => {
  it('is given for a word that was played and can no longer be challenged, and for no other', async () => {
    const table = await Table.open({ racks, options: { challenge: 'double' } });
    const quote = (word: string) => explainWord(table.game, null, word, table.referee);
    await table.move('8F HORN');
    expect(await quote('horn')).toMatchObject({ error: { code: 'word-still-challengeable' } });
    await table.move('pass');
    expect(valueOf(await quote('horn'))).toEqual({
      word: 'HORN',
      meaning: { lemma: 'horn', senses: expect.arrayContaining([expect.objectContaining({ partOfSpeech: 'noun' })]) },
      evidence: SOUNDED,
    });
    expect(await quote('gate')).toMatchObject({ error: { code: 'word-not-played' } });
  });
});

describe('what stays secret', () => {
  it('is every rack but your own: the view is the same whatever the other holds', async () => {
    const [one, other] = await Promise.all(
      ['FAMQUIZ', 'BCDGJKL'].map((rack) => Table.open({ racks: ['HORNETS', rack] })),
    );
    for (const table of [one!, other!]) {
      await table.move('pass');
      await table.move({ type: 'exchange', tiles: table.view(1).rack!.slice(0, 3) });
    }
    expect([one!.view(0), one!.view(null)]).toEqual([other!.view(0), other!.view(null)]);
    expect(one!.view(null)).not.toHaveProperty('rack');
    expect(one!.view(1).history[1]).toMatchObject({ count: 3, tiles: 'AFI' });
  });

  it('is the tiles of an exchange and the plays of a hint, in the events too', async () => {
    const { game, referee } = await Table.open();
    const made = {
      seat: 0,
      move: { type: 'exchange', tiles: 'QZ' },
      outcome: { score: 0, words: [], hints: [play('8H', 'QI')] },
    };
    expect(referee.kind.tell(made, 1, false, game)).toEqual({
      move: { type: 'exchange', count: 2 },
      outcome: { score: 0, words: [] },
    });
    expect(referee.kind.tell(made, 0, false, game)).toEqual({ move: made.move, outcome: made.outcome });
  });
});

describe('a hint', () => {
  it('gives the best plays, costs no turn, and is counted for all to see', async () => {
    const table = await Table.open({ racks, options: { hints: true } });
    expect(await table.move('hint')).toMatchObject({
      hints: expect.arrayContaining([expect.objectContaining({ word: 'HORNS', score: 24 })]),
    });
    expect(table.view()).toMatchObject({ turn: 0, hintsTaken: [1, 0], scorelessTurns: 0 });
  });

  it('is refused unless the game allows it', async () => {
    expect(await (await Table.open()).move('hint')).toMatchObject({ code: 'hints-off' });
  });
});

describe('the log', () => {
  it('gives back every earlier version of a game, without keeping its scoresheet again', async () => {
    const table = await Table.open({ racks, options: { challenge: 'five-point', hints: true } });
    const { kind } = table.referee;
    const versions = [table.game];
    for (const move of ['8F HORNET', 'challenge', 'pass', 'hint', '8F HORN', 'challenge', 'H6 FA.M', 'resign']) {
      expect(await table.move(move)).not.toHaveProperty('code');
      versions.push(table.game);
    }
    const log = JSON.stringify(versions.map((game) => snapshotOf(game, kind)));
    expect(JSON.parse(log).map((position) => gameAt(position, table.game, kind))).toEqual(versions);
    expect(log).not.toContain('The horn sounded.');
  });
});

describe('a rematch', () => {
  it('counts scoreless turns afresh', async () => {
    const table = await Table.open({ racks, options: { challenge: 'single' } });
    for (const move of ['pass', 'pass', 'pass', 'pass', '8F HORNET', 'challenge', 'pass']) await table.move(move);
    expect(table.view()).toMatchObject({ status: 'over', ending: 'scoreless' });
    const { request } = valueOf(askRematch(table.game, 0, 'next', table.referee));
    table.game = valueOf(await createGame(request, table.referee)).game;
    await table.move('pass');
    expect(table.view()).toMatchObject({ status: 'playing', scorelessTurns: 1, rules: { challenge: 'single' } });
  });
});

describe('a game of bots', () => {
  it('plays itself out within the contract, and its record replays to its result', async () => {
    const texts = {
      list: englishWords()
        .filter((word) => word.length < 5)
        .join(' '),
    };
    const players = [{ bot: 'medium' }, { bot: 'easy' }, { bot: 'medium' }] as const;
    const table = await Table.open({ texts, players: [...players], options: { challenge: 'double' } });
    while (isBotsTurn(table.game, table.referee.kind)) {
      table.game = (await makeBotMove(table.game, table.referee)).game;
      const view = viewOf(table.game, 0, table.referee.kind);
      expect(scrabbleGameSchema.parse(view)).toEqual(view);
    }
    const scores = table.view().players.map(({ score }) => score);
    const replay = valueOf(replayGcg(exportGcg(table.state.game, { names: ['A', 'B', 'C'], books: ['list'] })));
    expect(replay.players.map(({ score }) => score)).toEqual(scores);
    expect(Math.min(...scores)).toBeGreaterThan(40);
  });
});
