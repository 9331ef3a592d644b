import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtFile } from '@wordmill/runtime';

const folder = mkdtempSync(join(tmpdir(), 'wordmill-play-'));
writeFileSync(join(folder, 'rungs.txt'), 'Cold\r\ncord\r\ncard\r\nward\r\nwarm\r\nlynx\r\nhelp\r\nheld\r\nhold\r\n');
writeFileSync(join(folder, 'one.txt'), 'A whale.');
writeFileSync(join(folder, 'ocho.txt'), 'El chico y la chica: ocho, ocho. Echa la ola.');
afterAll(() => rmSync(folder, { recursive: true }));

function wordmill(command: string, ...lines: string[]) {
  const input = lines.map((line) => `${line}\n`).join('');
  const env = { ...process.env, NO_COLOR: '1' };
  return spawnSync(process.execPath, [builtFile('apps/cli/main.js'), ...command.split(' ')], {
    cwd: folder,
    input,
    env,
    encoding: 'utf8',
  });
}

describe('wordmill ladder', () => {
  it('exits with 0 for a ladder, 1 for none and 2 for a word that the file lacks', () => {
    expect(wordmill('ladder cold card rungs.txt')).toMatchObject({
      status: 0,
      stdout: 'cold → cord → card\n2 steps.\n',
    });
    expect(wordmill('ladder cat dog - --json', 'cat dog')).toMatchObject({
      status: 1,
      stdout: '{"steps":null,"path":null}\n',
    });
    expect(wordmill('ladder cold gold rungs.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"gold"'),
    });
  });
});

describe('wordmill play ladder', () => {
  it('asks for the file, the two words and who plays', () => {
    const { stdout } = wordmill('play ladder', 'rungs.txt', 'cold', 'warm', 'computer');
    expect(stdout).toMatch(/Word file.*\nStart word.*\nTarget word.*\nWho plays.*\ncold → cord → card → ward → warm\n/);
  });

  it('tells a human what is wrong with a step, takes "help" as one where it fits, and cheers at the target', () => {
    const { stdout, status } = wordmill(
      'play ladder rungs.txt --from hold --to help --human',
      'help!',
      'gold',
      '?',
      'held',
      'help',
    );
    expect(stdout).toMatch(/letters alone[^]*"gold" is not a word[^]*Try "held"[^]*You win! You took 2 steps/);
    expect(status).toBe(0);
  });
});

describe('wordmill play shuffle', () => {
  it('reveals the word at -1, and ends at the winning score', () => {
    const { stdout } = wordmill('play shuffle one.txt --target 4', '-1', 'wheal', 'WHALE');
    expect(stdout).toMatch(
      /The word was "whale"[^]*Wrong[^]*Right! 4 points[^]*Player 2 wins! Player 1: 0, Player 2: 4\.\n$/,
    );
  });

  it('ends cleanly when the input does', () => {
    expect(wordmill('play shuffle one.txt', 'wheal')).toMatchObject({ status: 0, stderr: '' });
  });

  it('prints nothing but events with --json, while bots play a game out', () => {
    const { stdout } = wordmill('play shuffle one.txt --watch --bot easy --bot hard --target 10 --json');
    const events = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(events.map(({ version }) => version)).toEqual(events.map((_, i) => i + 1));
    expect(events.at(-1).game.status).toBe('over');
  });
});

describe('wordmill play scrabble', () => {
  it('plays a timed Spanish game with a CH, reviews it and saves its record', () => {
    writeFileSync(join(folder, 'house.json'), '{"size": 5}');
    const flags = '--tiles spanish --clock 25+5 --options house.json --seed 176 --review --record game.gcg';
    const { stdout } = wordmill(`play scrabble ocho.txt -p Sam -p Sam ${flags}`, '3c ocho', 'quote', 'resign');
    expect(stdout).toMatch(/Time left: Sam \(1\) 2\d:\d\d, Sam \(2\) 25:00/);
    expect(stdout).toMatch(
      /Sam \(1\) plays 3C O\[CH\]O for[^]*O CH {2}O[^]*ocho, ocho[^]*Sam \(1\) wins![^]*Sam missed/,
    );
    expect(readFileSync(join(folder, 'game.gcg'), 'utf8')).toMatch(/#tile-distribution spanish[^]* 3C O\[CH\]O /);
  });
});
