import fc from 'fast-check';
import { must, refusalOf } from '../testing/games';
import { replayGcg } from './replay';

const HEADER = ['#player1 north North Side', '#player2 south South Side'];
const TURNS = ['>north: AEHNORT 8F HORN +14 14', '>south: AFMQUIZ H6 FA.M +9 9'];
const CLEAN = [...HEADER, ...TURNS].join('\n');

const replay = (...lines: string[]) => replayGcg([CLEAN, ...lines].join('\n'));
const scoresOf = (...lines: string[]) =>
  must(replay(...lines))
    .turns.slice(2)
    .map(({ score }) => score);

describe('replaying a record', () => {
  it('gives the players, a turn for each > line, and the board', () => {
    const { players, turns, board, notices } = must(replay());
    expect(players).toEqual([
      { nickname: 'north', name: 'North Side', score: 14 },
      { nickname: 'south', name: 'South Side', score: 9 },
    ]);
    expect(turns[1]).toEqual({
      line: 4,
      seat: 1,
      type: 'play',
      rack: 'AFMQUIZ',
      placed: [
        { row: 5, column: 7, tile: 'F' },
        { row: 6, column: 7, tile: 'A' },
        { row: 8, column: 7, tile: 'M' },
      ],
      at: 'H6',
      word: 'FARM',
      score: 9,
      recorded: 9,
      total: 9,
    });
    expect([board[7], notices]).toEqual(['.....HORN......', []]);
  });

  it('reports a slip and does not copy it, even in a play that is withdrawn', () => {
    const { players, turns, notices } = must(replay('>north: AEPST 10F PASTE +27 41', '>north: AEPST -- -27 14'));
    expect(turns.slice(2)).toMatchObject([
      { score: 25, recorded: 27 },
      { score: -25, recorded: -27 },
    ]);
    expect(notices[0]).toBe('Line 5 records 27 for a turn worth 25.');
    expect(players[0]!.score).toBe(14);
  });

  it('frees the squares and premiums of a withdrawn play', () => {
    expect(scoresOf('>north: 10F PASTE +25 39', '>north: -- -25 14', '>south: 10F WASTE +28 37')).toEqual([
      25, -25, 28,
    ]);
  });

  it('lets a misplaced word stand until it is challenged off', () => {
    expect(scoresOf('>north: AT 1A AT +6 20', '>north: AT -- -6 14')).toEqual([6, -6]);
  });

  it('scores exchanges and passes as nothing, with or without a rack', () => {
    const turns = ['ABC -ABC +0 14', 'ABCD -4 +0 14', '-4 +0 14', '? -? +0 14', 'A - +0 14', '- +0 14'];
    const replayed = must(replay(...turns.map((turn) => `>north: ${turn}`))).turns.slice(2);
    expect(replayed.map(({ type, score }) => `${type} ${score}`)).toEqual([
      ...Array(4).fill('exchange 0'),
      'pass 0',
      'pass 0',
    ]);
  });

  it('takes challenge bonuses and time penalties as recorded', () => {
    const lines = [
      '>south: QZ (challenge) +5 14',
      '>south:  (challenge) +10 24',
      '>north: A (time) -10 4',
      '>north: (time) +-20 -16',
    ];
    expect(scoresOf(...lines)).toEqual([5, 10, -10, -20]);
  });

  it('doubles the rack for the player who went out when nobody loses it', () => {
    expect(scoresOf('>south:  (QI?) +22 31')).toEqual([22]);
    expect(scoresOf('>south: (TIME) +12 21')).toEqual([12]);
  });

  it('does not turn (T) +1 with (T) -1 into +2, in either order', () => {
    expect(scoresOf('>south: (T) +1 10', '>north: T (T) -1 13')).toEqual([1, -1]);
    expect(scoresOf('>north: (T) -1 13', '>south: (T) +1 10')).toEqual([-1, 1]);
  });

  it('takes each rack from its own player when nobody went out', () => {
    expect(scoresOf('>north: EELRVVW (EELRVVW) -16 -2', '>south: EIKOSTT (EIKOSTT) -12 -3')).toEqual([-16, -11]);
  });

  it('takes the value of a rack that is partly unknown as recorded', () => {
    expect(scoresOf('>south: (Q__) +26 35')).toEqual([26]);
  });

  it('seats players by their pragmas, whoever moves first', () => {
    const { players } = must(replayGcg([...HEADER.toReversed(), '>south: 8F HORN +14 14'].join('\n')));
    expect(players.map(({ name, score }) => [name, score])).toEqual([
      ['North Side', 0],
      ['South Side', 14],
    ]);
  });

  it('says so when the record names tiles that it does not have', () => {
    expect(must(replayGcg(`#tile-distribution norwegian\n${CLEAN}`)).notices).toEqual([
      expect.stringContaining('English tiles'),
    ]);
  });

  it.each<[string, (text: string) => string]>([
    ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\x1a`],
    ['bare CR', (text) => text.replaceAll('\n', '\r')],
    ['tabs, no-break spaces and empty lines', (text) => text.replaceAll(' ', ' \t\u00a0').replaceAll('\n', ' \n\n ')],
    ['unknown pragmas', (text) => `#style x\n#incomplete\n${text}\n#rack1 ABC`],
    [
      'notes over several lines',
      (text) => text.replace('\n>south', '\n#note One\ntwo\n\n> quoted\n>:(\n#1 seed\n>south'),
    ],
    ['lower-case coordinates', (text) => text.replace('8F', '8f').replace('H6', 'h6')],
    ['played-through letters', (text) => text.replace('FA.M', 'FARM')],
    ['bracketed letters', (text) => text.replace('FA.M', 'FA(R)M')],
    ['partial and missing racks', (text) => text.replace('AEHNORT', 'H__').replace('AFMQUIZ', '')],
    ['cross-words after the total', (text) => `${text} BE, ET`],
    ['no running total', (text) => text.replace('+9 9', '+9')],
    ['no space after the colon', (text) => text.replaceAll(': ', ':')],
    ['nicknames in another case', (text) => text.replace('>north', '>North')],
    ['no player pragmas', () => TURNS.join('\n')],
  ])('reads a file with %s as it does a clean one', (_, change) => {
    const { players, turns } = must(replayGcg(change(CLEAN)));
    expect(players.map(({ score }) => score)).toEqual([14, 9]);
    expect(turns.map(({ score, recorded }) => [score, recorded])).toEqual([
      [14, 14],
      [9, 9],
    ]);
  });

  it.each([
    ['>north: ABC 8F CAB +7 21', 'F8 already holds H'],
    ['>north: ABC 1A CAB +21 35', 'connect'],
    ['>north: ABC 8N CAB +21 35', 'does not fit'],
    ['>north: ABC 9F C.B +7 21', 'gap'],
    ['>north: ABC 9F CAB', 'not a turn'],
    ['>north: ABC -- -14 0', 'has not just made one'],
    ['>north: (Ж) +2 16', '"Ж"'],
    ['>west: ABC - +0 0', '"west"'],
    ['north: ABC - +0 14', 'starts with # or >'],
    ['#player1 east East', 'second game'],
    ['#wordmill-rules 2 7', 'newer'],
  ])('names line 5 and the fault in "%s"', (line, words) => {
    const { code, detail } = refusalOf(replay(line))!;
    expect([code, detail]).toEqual(['bad-record', expect.stringMatching(/^Line 5: /)]);
    expect(detail).toContain(words);
  });

  it('does not let a note hide a damaged turn', () => {
    expect(refusalOf(replay('#note Hm.', '>north: ABC 9F'))?.detail).toMatch(/^Line 6: /);
  });

  it('refuses an empty file, and one of more than 2000 turns', () => {
    expect(refusalOf(replayGcg(''))?.detail).toContain('not a GCG record');
    expect(refusalOf(replay(...Array(1999).fill('>north: - +0 14')))?.detail).toMatch(/^Line 2003: .*2000/);
  });

  it('refuses endless lines and names', () => {
    expect(refusalOf(replay('#\n'.repeat(20_000)))?.detail).toMatch(/^Line 20001: .*20000 lines/);
    expect(refusalOf(replayGcg(`#player1 a ${'A'.repeat(200)}`))?.detail).toMatch(/^Line 1: .*200 characters/);
  });

  it('answers any text, and any damage to a record, with a replay or a fault that names a line', () => {
    const record = `#wordmill-rules 1 7 50 once ..*../...../...../...../..... A9=1,T9=1\n#player1 a A\n>a: AT 1C AT +4 4\n>a: -- -4 0\n>b: (T) +2 2`;
    const damaged = fc
      .tuple(fc.constantFrom(record, CLEAN), fc.nat(150), fc.nat(4), fc.string({ maxLength: 3 }))
      .map(([text, at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
    const property = fc.property(fc.oneof(damaged, damaged, fc.string({ unit: 'binary' })), (text) => {
      const result = replayGcg(text);
      if (result.ok) expect(result.value.turns.every(({ total }) => Number.isInteger(total))).toBe(true);
      else expect(result.error.detail).toMatch(/^Line \d+: /);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
