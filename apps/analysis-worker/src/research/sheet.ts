import { type ResearchProvenance, type ResearchQuestion, unwrap } from '@wordmill/contracts';
import { makeSheet, type Material, provenanceFor, sheetPage, wordFilter } from '@wordmill/research';

/** The small print of a puzzle sheet. */
function sheetSource(seed: string, { release, books, question }: ResearchProvenance): string {
  const { name, hash, options, tokenRules } = books[0]!;
  const { words, against, exclude, stoplist } = question;
  const chosen = Object.entries({ words, against, exclude, stoplist, ...options })
    .filter(([, value]) => value !== undefined)
    .map(([option, value]) => `${option} ${String(value)}`);
  const text = `SHA-256 ${hash.slice(0, 16)}`;
  return [`Seed ${seed}`, name, text, ...chosen, `token rules ${tokenRules}`, `Wordmill ${release}`].join(' · ');
}

/** A puzzle sheet as a page. */
export async function answerSheet(
  question: Extract<ResearchQuestion, { kind: 'sheet' }>,
  material: Material,
): Promise<string[]> {
  const { corpus, against = [], stoplist } = material;
  const book = corpus[0]!;
  const { keep } = unwrap(await wordFilter(corpus, { stopwords: 'skip', exclude: question.exclude, stoplist }));
  const sheet = unwrap(await makeSheet(book, { ...question, against, keep }));
  const title = question.title ?? book.name.replace(/\.\p{L}{2,5}$/u, '');
  const source = sheetSource(question.seed, provenanceFor(question, material));
  return [sheetPage(sheet, { title, language: book.language, part: question.part, source })];
}
