import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import * as wordmill from './index';

const { analyse, contains, Dictionary, ScrabbleGame } = wordmill;
const ROOT = join(__dirname, '../../..');
const EPUB = join(ROOT, 'tools/install/book.epub');
const bytes = (text: string) => new TextEncoder().encode(text);

describe('the package', () => {
  it('analyses a path, a URL or bytes, in any format', async () => {
    expect(await analyse(EPUB)).toMatchObject({
      words: 11,
      sentences: 2,
      top: expect.arrayContaining([{ word: 'the', count: 2 }]),
    });
    expect((await wordmill.readBook(pathToFileURL(EPUB))).text).toContain('card.\n\nWard');
    expect(await analyse(bytes("L'eau, une eau."), { language: 'fr' })).toMatchObject({ tokens: 4, distinct: 3 });
    expect([await contains('OWL', bytes('An owl.')), await contains('ow', bytes('An owl.'))]).toEqual([true, false]);
  });

  it('throws a refusal with its code', async () => {
    await expect(analyse(Uint8Array.of(0x89, 0x50, 0x4e, 0x47))).rejects.toMatchObject({
      name: 'WordmillError',
      code: 'unsupported-format',
    });
    await expect(wordmill.createClient({ url: 'http://127.0.0.1:1' }).books.list()).rejects.toMatchObject({
      code: 'service-unavailable',
      status: 503,
    });
  });

  it('gives tokens and sentences with their places', () => {
    expect(wordmill.tokens('Owls’ eyes')[1]).toEqual({ word: 'eyes', start: 6, end: 10 });
    expect(wordmill.sentences('Mr. Fox ran. Good.').map(({ text }) => text)).toEqual(['Mr. Fox ran.', 'Good.']);
  });

  it('counts in a dictionary as a plain list would, whatever its cache', () => {
    const words = fc.array(fc.stringMatching(/^[abé]{1,3}$/));
    const property = fc.property(
      words,
      words,
      fc.constantFrom('lru', 'lfu', 'w-tinylfu'),
      (held, asked, cachePolicy) => {
        const dictionary = Dictionary.ofWords(held, { cacheSize: 2, cachePolicy });
        expect([...dictionary]).toEqual([...new Set(held)].sort());
        for (const word of asked)
          expect(dictionary.count(word.toUpperCase())).toBe(held.filter((each) => each === word).length);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("finds ladders and plays in a book's words", async () => {
    const dictionary = await Dictionary.ofBook(EPUB);
    expect(wordmill.findLadder('COLD', 'warm', dictionary)).toEqual(['cold', 'cord', 'card', 'ward', 'warm']);
    expect(wordmill.findLadder('cold', 'rain', dictionary)).toBeNull();
    expect(wordmill.findPlays('DRAC', dictionary, { limit: 1 })).toEqual({
      total: 8,
      plays: [expect.objectContaining({ word: 'CARD', score: 14 })],
    });
  });

  it('plays a game of Scrabble to its end, and refuses a word that the dictionary lacks', () => {
    const game = new ScrabbleGame(Dictionary.english(), { seed: 1 });
    expect(() =>
      new ScrabbleGame(Dictionary.ofWords(['zzz']), { seed: 1 }).play('8H', game.rack.replaceAll('?', '').slice(0, 2)),
    ).toThrow('not in the dictionary');
    while (!game.isOver) {
      const [best] = game.plays(1);
      if (best) expect(game.play(best.at, best.word)).toBe(best.score);
      else game.pass();
    }
    expect(Math.min(...game.scores)).toBeGreaterThan(200);
  });

  it('encodes, decodes and cracks', () => {
    const secret = wordmill.encode('meet me at noon', 3);
    expect([secret, wordmill.decode(secret, 3)]).toEqual(['phhw ph dw qrrq', 'meet me at noon']);
    expect(wordmill.crack(secret).candidates[0]).toMatchObject({ key: 3, result: 'meet me at noon' });
  });

  it('starts nothing and loads no Nest when it is imported, and is the same to require', () => {
    const program = `
      import { createRequire } from 'node:module';
      import * as imported from 'wordmill';
      const require = createRequire(process.cwd() + '/');
      const names = Object.keys(require('wordmill'));
      const servers = Object.keys(require.cache).filter((file) => /nestjs|fastify|redis|amqp|libsql/.test(file));
      console.log(JSON.stringify({ servers, names: names.filter((name) => imported[name] === require('wordmill')[name]).sort() }));`;
    const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT });
    expect(JSON.parse(stdout.toString())).toEqual({ servers: [], names: Object.keys(wordmill).sort() });
  });
});
