import type { Context, PartOfSpeech, Usage } from '../words/knowledge';
import { everydayCounts } from './everyday';
import { GRAMMAR_WORDS, lemmaOf, readingsOf, remembering, withoutPossessive } from './inflection';
import { indexedSenses, type Synset, synsetOf } from './wordnet';

/** A sense that a word may have. The greater the score, the likelier. */
export type Candidate = Readonly<{ lemma: string; partOfSpeech: PartOfSpeech; synset: Synset; score: number }>;

/** The senses of a word's readings, those of its lemma first and otherwise the commonest first. */
export function candidatesOf(token: string): Candidate[] {
  const word = withoutPossessive(token);
  const candidates = readingsOf(word).flatMap(({ lemma, partOfSpeech }) =>
    indexedSenses(lemma)
      .filter((sense) => sense.partOfSpeech === partOfSpeech)
      .map((sense): Candidate => {
        const synset = synsetOf(sense);
        // One or two uses are chance: the corpus's only whale is a fat man. Then the word's own, central sense leads.
        const centrality = synset.words[0] === lemma ? 1 + Math.min(1, synset.links / 8) : 0.3;
        const prior = ((partOfSpeech === 'noun' ? 1.5 : 1) * centrality) / sense.rank ** 0.3;
        const isProper = !synset.words.includes(lemma);
        const weight = (isProper ? 1e-3 : 1) * (synset.isOffensive ? 1e-4 : 1) * (lemma === lemmaOf(word) ? 1 : 1e-2);
        return { lemma, partOfSpeech, synset, score: weight * (sense.uses + prior) };
      }),
  );
  return candidates.sort((a, b) => b.score - a.score);
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '));
const DETERMINERS = setOf('a an the my your his our their its thy this these those some any no every such');
const PREPOSITIONS = setOf('of with in by for from on at upon into without');
const BEFORE_VERB = setOf('to i we you he she they who would could should will shall must might may can had did');
const BEFORE_ADJECTIVE = setOf('very so too more most how quite rather as is was were are be been seemed looked');
const OBJECTS = setOf('a an the my your his her our their its me him us them it himself herself');

/** How much likelier the words beside it make a part of speech. */
function cueFor(part: PartOfSpeech, { before = '', word, after = '' }: Usage): number {
  const endsPhrase = after === '' || GRAMMAR_WORDS.has(after) || /^(?:was|is|were|had)$/.test(after);
  if (DETERMINERS.has(before) || PREPOSITIONS.has(before) || before.endsWith("'s")) {
    if (part === 'noun') return endsPhrase ? 20 : 5;
    return part === 'adjective' ? (endsPhrase ? 2 : 10) : word.endsWith('ing') ? 4 : 0.5;
  }
  if (BEFORE_VERB.has(before)) return part === 'verb' ? 10 : 1;
  if (BEFORE_ADJECTIVE.has(before)) return part === 'noun' ? 1 : part === 'verb' && !/(?:ed|ing)$/.test(word) ? 0.3 : 5;
  if (after === 'of') return part === 'noun' ? 4 : 1;
  return part === 'verb' && OBJECTS.has(after) ? 5 : 1;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The share of each part of speech in the first use, going by its neighbours and by how the others are used. */
function partsIn(uses: readonly Usage[], candidates: readonly Candidate[]): Map<PartOfSpeech, number> {
  const parts = [...new Set(candidates.map(({ partOfSpeech }) => partOfSpeech))];
  const sharesIn = (use: Usage, prior: readonly number[]): number[] => {
    const possible = readingsOf(withoutPossessive(use.word)).map(({ partOfSpeech }) => partOfSpeech);
    const weights = parts.map((part, i) => prior[i]! * cueFor(part, use) * (possible.includes(part) ? 1 : 0.01));
    return weights.map((weight) => weight / sum(weights));
  };
  const usual = parts.map((part) =>
    Math.sqrt(sum(candidates.map((each) => (each.partOfSpeech === part ? each.score : 0)))),
  );
  const votes = uses.map((use) => sharesIn(use, usual));
  const shares = sharesIn(
    uses[0]!,
    usual.map((prior, i) => prior / sum(usual) + sum(votes.slice(1).map((vote) => vote[i]!))),
  );
  return new Map(parts.map((part, i) => [part, shares[i]!]));
}

/** SUBTLEX's size, and a count added to each of its words, since films lack many plain words of print. */
const EVERYDAY = { tokens: 50e6, added: 1500 };
/** How much a sense gains by what it shares with the sentences of the word, and with the whole text. */
const [NEARBY, THROUGHOUT] = [0.7, 0.7];
/** The share of its score that a verb keeps if it cannot take the object that follows it. */
const INTRANSITIVE = 0.15;
/** The same for a sense that is defined by the word itself, as "dreamy in mood". */
const CIRCULAR = 0.4;
/** A sense with this share of all the scores has no close rival. */
const CLEAR = 0.6;

const topicOf = remembering((word): string | undefined =>
  word.length < 3 || GRAMMAR_WORDS.has(word) || readingsOf(word).length === 0 ? undefined : lemmaOf(word),
);

/** The log of how much more often some words have a lemma than everyday English does. */
function surprise(lemma: string, count: number, tokens: number): number {
  const expected = (tokens * ((everydayCounts().get(lemma) ?? 0) + EVERYDAY.added)) / EVERYDAY.tokens;
  return Math.max(0, Math.log((count + 0.5) / (1.5 * expected + 0.5)));
}

/** The words of a sense's gloss, and those that name what it is a kind of, a part of or belongs to. */
function signatureOf({ lemma, synset }: Candidate): string[] {
  const related = synset.related.flatMap((sense) => synsetOf(sense).words);
  const words = [synset.definition, synset.examples, ...synset.words, ...related].join(' ').toLowerCase();
  return [...new Set(words.split(/[^a-z]+/).flatMap((word) => topicOf(word) ?? []))].filter((word) => word !== lemma);
}

/**
 * The sense of the first of a word's uses in a text. After Lesk, a sense suits a text with which its gloss shares
 * telling words; after Gale, Church and Yarowsky, a text mostly keeps to one sense, so all the uses have a say.
 */
export function chooseSense({
  uses,
  nearby,
  countOf,
  tokens,
}: Context): (Candidate & { isClear: boolean }) | undefined {
  const { word: used } = uses[0]!;
  const candidates = candidatesOf(used).filter(({ lemma }) => lemma === lemmaOf(used));
  if (candidates.length < 2) return candidates[0] && { ...candidates[0], isClear: true };
  const near = new Map<string, number>();
  for (const lemma of nearby.flatMap((word) => topicOf(word) ?? [])) near.set(lemma, (near.get(lemma) ?? 0) + 1);
  const strongest = (weights: number[]): number =>
    sum(
      weights
        .sort((a, b) => b - a)
        .slice(0, 2)
        .map((weight, i) => weight / (1 + i)),
    );
  const scores = candidates.map((candidate) => {
    const signature = signatureOf(candidate);
    const fit =
      NEARBY * strongest(signature.map((word) => surprise(word, near.get(word) ?? 0, nearby.length))) +
      THROUGHOUT * strongest(signature.map((word) => surprise(word, countOf(word), tokens)));
    const lacksObject = candidate.synset.isIntransitive && OBJECTS.has(uses[0]!.after ?? '');
    const isCircular = candidate.synset.definition.includes(candidate.lemma);
    return candidate.score * Math.exp(fit) * (lacksObject ? INTRANSITIVE : 1) * (isCircular ? CIRCULAR : 1);
  });
  const parts = partsIn(uses, candidates);
  const shares = candidates.map(({ partOfSpeech }, i) => {
    const rivals = scores.filter((_, other) => candidates[other]!.partOfSpeech === partOfSpeech);
    return (scores[i]! / sum(rivals)) * parts.get(partOfSpeech)!;
  });
  const likeliest = Math.max(...parts.values());
  const share = Math.max(...shares.filter((_, i) => parts.get(candidates[i]!.partOfSpeech) === likeliest));
  return { ...candidates[shares.indexOf(share)]!, isClear: share >= CLEAR };
}
