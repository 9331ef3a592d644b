import { pick, seededRandom } from '@wordmill/kernel';
import { englishFrequencies } from '@wordmill/lexicon';
import { crack, learnLanguage } from './crack';
import { LetterModel } from './letter-model';
import { encode } from './step';

const english = LetterModel.learn([englishFrequencies()]);
const best = (message: string, options = {}, model = english) => {
  const { candidates, notice } = crack(message, model, { limit: 3, ...options });
  return { ...candidates[0]!, notice };
};

describe('cracking', () => {
  it('finds every key of a sentence, and is sure', () => {
    const plain = 'Meet me by the old oak at noon.';
    for (let key = 0; key < 26; key++) {
      const found = best(encode(plain, key));
      expect(found).toMatchObject({ key, result: plain, notice: undefined });
      expect(found.confidence).toBeGreaterThan(0.99);
    }
  });

  it('reads a fragment that begins and ends inside words', () => {
    expect(best(encode('ntion of stayi', 11)).key).toBe(11);
  });

  it('cracks capitals when told that they moved, and suggests it otherwise', () => {
    const message = encode('ATTACK AT DAWN', 7, { uppercase: true });
    expect(best(message, { uppercase: true }).result).toBe('ATTACK AT DAWN');
    expect(best(message)).toMatchObject({ confidence: 1 / 26, notice: expect.stringContaining('uppercase') });
  });

  it('doubts a word that two keys make sense of', () => {
    const { candidates, notice } = crack('jolly', english, { limit: 2 });
    expect(candidates.map(({ result }) => result).sort()).toEqual(['cheer', 'jolly']);
    expect(notice).toContain('too short');
  });

  it('believes no key of random letters', () => {
    const random = seededRandom(1);
    const noise = Array.from({ length: 60 }, () => pick('abcdefghijklmnopqrstuvwxyz     ', random)).join('');
    expect(best(noise)).toMatchObject({ confidence: 0, notice: expect.stringContaining('No key') });
  });

  it('learns another language from its words', () => {
    const words = 'w szczebrzeszynie chrząszcz brzmi trzcinie i z tego słynie'.split(' ');
    const polish = LetterModel.learn([{ words, counts: words.map(() => 50) }]);
    expect(best(encode('chrząszcz brzmi', 9), {}, polish)).toMatchObject({ key: 9, notice: undefined });
  });

  it.each([
    ['ATTACK', 'nothing-moves', true],
    ['jolly', 'unsure', false],
    ['Qzx vkjq wxzq jqkv zzqx pqfw kxjz', 'no-key-fits', true],
  ])('gives its doubt about "%s" a code', (message, code, capitals) => {
    const { finding, notice } = crack(message, english, { limit: 1 });
    expect(finding).toEqual({ code, detail: notice, capitals });
  });

  it('answers alike with a model that was saved and read again', () => {
    const saved = Buffer.concat([Buffer.of(0), english.toBytes()]).subarray(1);
    const answers = [english, LetterModel.fromBytes(saved)].map((model) => crack('wkh zoo', model, { limit: 26 }));
    expect(answers[1]).toEqual(answers[0]);
  });

  it('refuses a language that is not written in a–z', () => {
    expect(learnLanguage([{ words: ['кит', 'море'], counts: [1, 1] }])).toMatchObject({
      error: { code: 'not-latin-letters' },
    });
  });
});
