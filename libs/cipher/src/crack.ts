import { ok, refuse, type Refusal, type Result } from '@wordmill/kernel';
import { LetterModel, type WordSample, wordsIn } from './letter-model';
import { decode, LETTERS, type StepOptions } from './step';

/** The key is plain long before this many characters, so no more are weighed. */
const SAMPLE_LENGTH = 600;
/** The model is surer than it has a right to be; its evidence is divided by this. */
const CAUTION = 1.5;
/** The chance, before looking, that no key gives words of the language. */
const CHANCE_OF_NONSENSE = 0.1;
/** Under this confidence the first candidate comes with a notice. */
const SURE = 0.9;

/** A key, and the chance that it is the one. Together the chances leave room for "none of them". */
export type RankedKey = Readonly<{ key: number; confidence: number }>;

/** Why the first key should be doubted. With `capitals`, it might help to move the capitals too. */
export type Doubt = Readonly<{ code: 'nothing-moves' | 'no-key-fits' | 'unsure'; detail: string; capitals: boolean }>;

/** A doubt, if there is one, and its `detail` as a notice. */
type Doubted = Readonly<{ notice?: string | undefined; finding?: Doubt | undefined }>;

/** Every key, best first. */
export type Ranking = Doubted & Readonly<{ keys: readonly RankedKey[] }>;

/** Learns a language's spelling from its words. One that is not written in `a`–`z` is refused. */
export function learnLanguage(samples: readonly WordSample[]): Result<LetterModel, Refusal<'not-latin-letters'>> {
  const model = LetterModel.learn(samples);
  if (model.coverage >= 0.5) return ok(model);
  return refuse('not-latin-letters', 'The cipher moves only a–z, and these books have too few of those letters.');
}

/** The part of a message that is weighed: it begins shortly before the first letter that moves. */
function sampleOf(message: string, { uppercase }: StepOptions): string | undefined {
  const first = message.search(uppercase ? /[a-zA-Z]/ : /[a-z]/);
  const start = Math.max(0, first - 10);
  return first < 0 ? undefined : message.slice(start, start + SAMPLE_LENGTH);
}

/** The logarithm of the chance of a text if its letters were drawn from a hat, and one draw in five ended a word. */
function logChanceAsNonsense(text: string): number {
  return wordsIn(text).reduce((total, word) => total + word.length * Math.log(0.8 / LETTERS) + Math.log(0.2), 0);
}

function doubtAbout(keys: readonly RankedKey[], message: string, { uppercase }: StepOptions): Doubt | undefined {
  if (keys[0]!.confidence >= SURE) return undefined;
  const capitals = !uppercase && /[A-Z]/.test(message);
  const [code, cause] =
    keys.reduce((sum, { confidence }) => sum + confidence, 0) < 0.5
      ? ([
          'no-key-fits',
          'No key gives words of this language: it may be another language, or another cipher.',
        ] as const)
      : (['unsure', 'The message is too short or too unusual to be sure. Read the other candidates too.'] as const);
  return { code, detail: cause + (capitals ? ' If the capitals moved too, set "uppercase".' : ''), capitals };
}

/** Ranks the keys by how much each one's decoding looks like the model's language. */
export function rankKeys(message: string, model: LetterModel, options: StepOptions = {}): Ranking {
  const allKeys = Array.from({ length: LETTERS }, (_, key) => key);
  const sample = sampleOf(message, options);
  if (sample === undefined) {
    const capitals = /[A-Z]/.test(message);
    const notice = `Nothing in the message moves${capitals ? ' unless "uppercase" is set' : ''}, so every key fits.`;
    const keys = allKeys.map((key) => ({ key, confidence: 1 / LETTERS }));
    return { keys, notice, finding: { code: 'nothing-moves', detail: notice, capitals } };
  }

  const nonsense = logChanceAsNonsense(sample);
  const evidence = allKeys.map((key) => (model.logChance(decode(sample, key, options)) - nonsense) / CAUTION);
  const most = Math.max(0, ...evidence);
  const weights = evidence.map((each) => (Math.exp(each - most) * (1 - CHANCE_OF_NONSENSE)) / LETTERS);
  const total = weights.reduce((sum, weight) => sum + weight, Math.exp(-most) * CHANCE_OF_NONSENSE);
  const keys = allKeys
    .sort((a, b) => evidence[b]! - evidence[a]!)
    .map((key) => ({ key, confidence: Math.floor((weights[key]! / total) * 10_000) / 10_000 }));
  const finding = doubtAbout(keys, sample, options);
  return { keys, notice: finding?.detail, finding };
}

/** The likeliest keys, each with the message decoded by it. */
export function crack(
  message: string,
  model: LetterModel,
  options: StepOptions & { readonly limit: number },
): Doubted & { candidates: (RankedKey & { result: string })[] } {
  const { keys, ...doubted } = rankKeys(message, model, options);
  const candidates = keys
    .slice(0, options.limit)
    .map(({ key, confidence }) => ({ key, result: decode(message, key, options), confidence }));
  return { candidates, ...doubted };
}
