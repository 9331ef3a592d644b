import { knowledgeOf, meaningOf } from '../words/knowledge';

const english = knowledgeOf('en-GB')!;
const list = (text) => text.trim().split(/\s+/);

describe('English families', () => {
  it.each([
    ['go', 'goes went gone going'],
    ['whale', "whales whale's"],
    ['be', 'is was were been'],
    ['good', 'better best'],
    ['hope', 'hoping hoped'],
    ['hop', 'hopping'],
    ['seaman', 'seamen'],
    ['news', 'news'],
    ['evening', 'evening evenings'],
  ])('put under "%s": %s', (lemma, forms) => {
    expect(new Set(list(forms).map((form) => english.lemmaOf(form)))).toEqual(new Set([lemma]));
    expect(english.familyOf(lemma)).toEqual(expect.arrayContaining(list(forms)));
  });

  it('run from everyday to rare, in all their forms', () => {
    expect(list('house went harpoon harpoons portentous').map((word) => english.bandOf(word))).toEqual([1, 1, 4, 4, 5]);
  });
});

describe('a meaning', () => {
  it.each([
    ['whales', /cetacean/],
    ['bank', /sloping land/],
    ['ran', /move fast/],
    ['dog', /genus Canis/],
  ])('of "%s" has the commonest sense first', (word, definition) => {
    expect(meaningOf(word).senses[0]!.definition).toMatch(definition);
  });

  it.each(['zzyzzx', '__proto__', 'a%1', ''])('of the unknown "%s" has no senses of another word', (word) => {
    expect(meaningOf(word)).toMatchObject({ lemma: word, senses: [] });
  });

  it('is said to be lacking in another language', () => {
    expect(meaningOf('chat', 'fr')).toMatchObject({
      band: null,
      senses: [],
      notices: [expect.stringContaining('"fr"')],
    });
  });

  const senseIn = (before, word, after, nearby) =>
    english.senseIn({
      uses: [{ before, word, after }],
      nearby: list(nearby),
      countOf: (lemma) => (list(nearby).includes(lemma) ? 50 : 0),
      tokens: 20_000,
    })!;

  it('follows the subject of a text', () => {
    expect(senseIn('the', 'hull', undefined, 'ship keel').definition).toMatch(/ship/);
    expect(senseIn('the', 'hull', undefined, 'seed nut').definition).toMatch(/fruit/);
  });

  it('follows the grammar of a sentence', () => {
    expect(senseIn('his', 'glance', 'was', 'calm').partOfSpeech).toBe('noun');
    expect(senseIn('to', 'glance', 'at', 'calm').partOfSpeech).toBe('verb');
  });

  it('does not explain a hard adverb by its adjective alone', () => {
    expect(senseIn('said', 'fretfully', undefined, 'calm').definition).not.toMatch(/fretful/);
  });
});

it('teaches no label for a people, misprint or number', () => {
  const words = list('harpoon lascar mulatto heathen gwine tbe fourteen countenance');
  expect(words.filter((word) => english.isTeachable(word))).toEqual(['harpoon', 'countenance']);
});
