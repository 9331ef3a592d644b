import {
  type ListEntry,
  QUIZ_LIMITS,
  type quizCalls,
  type QuizResults,
  type QuizView,
  type RequestOf,
} from '@wordmill/contracts';
import { ok, type Random, type Refusal, refuse, type Result, seededRandom } from '@wordmill/kernel';
import { isSlur } from '@wordmill/lexicon';
import { withoutAccents } from '@wordmill/puzzles';
import { csvHeader, csvRows } from '@wordmill/research';
import { isRight, makeQuestions, type Question } from './questions';

/**
 * A quiz as it is stored. Its `step` is 0 while it waits, 1 while it asks the first question, 2 while it shows that
 * answer, and so on; one more after the last answer ends it. Times are in milliseconds since 1970.
 */
export type Quiz = Readonly<{
  id: string;
  code: string;
  /** The digest of the host's token. */
  host: string;
  title: string;
  book: string;
  language: string | null;
  questions: readonly Question[];
  pace: 'together' | 'own';
  seconds: number | null;
  step: number;
  steppedAt: number;
  closed: boolean;
  expiresAt: number;
}>;

type Answer = Readonly<{ question: number; answer: string; correct: boolean; points: number }>;

/** A player's answers are in their own record, so a class that answers at once never races for one. */
export type Player = Readonly<{
  id: string;
  digest: string;
  name: string;
  /** One more than the last player's. */
  arrival: number;
  /** How far they are in a quiz at their own pace; otherwise the step at which they joined. */
  step: number;
  answers: readonly Answer[];
}>;

const byArrival = (a: Player, b: Player): number => a.arrival - b.arrival || (a.id < b.id ? -1 : 1);

const POINTS = 1000;
const MOST_BONUS = 200;
/** No vowels, so it spells nothing, and nothing that looks like something else. There are 27¹⁰, or 2 × 10¹⁴, codes. */
const CODE_LETTERS = '23456789BCDFGHJKMNPQRSTVWXZ';
const CODE_LENGTH = 10;

const USUAL_QUESTIONS = 10;

/** One entry of each list in turn, and each word once: with a sentence, if any list has one for it. */
function inTurn(lists: readonly (readonly ListEntry[])[]): ListEntry[] {
  const ranked = lists.flatMap((list) => list.map((entry, rank) => ({ entry, rank }))).sort((a, b) => a.rank - b.rank);
  const byLemma = new Map<string, ListEntry>();
  for (const { entry } of ranked) if (!byLemma.get(entry.lemma)?.sentence) byLemma.set(entry.lemma, entry);
  return [...byLemma.values()];
}

/** A quiz that waits for its class. Its code is drawn from `random` even when its questions follow a seed. */
export function newQuiz(
  { id, host, plan, sources }: RequestOf<typeof quizCalls.create>,
  { now, expiresAt }: Readonly<{ now: number; expiresAt: number }>,
  random: Random,
): Result<Quiz, Refusal<'too-little-text'>> {
  const { kinds, pace, seed } = plan;
  const { book, language, title } = sources[0]!;
  const words = inTurn(sources.map(({ entries }) => entries));
  const isList = plan.list !== undefined || plan.listId !== undefined;
  const count = plan.questions ?? (isList ? Math.min(words.length, QUIZ_LIMITS.questions) : USUAL_QUESTIONS);
  const chance = seed === undefined ? random : seededRandom(seed, 'quiz');
  // Twice as many as are needed, so that two quizzes of one chapter differ.
  const entries = isList ? words : words.slice(0, 2 * count);
  const others = [...words.slice(entries.length), ...sources.flatMap((source) => source.others)];
  const questions = makeQuestions({ count, kinds, language, entries, others }, chance);
  if (questions.length === 0) {
    const needs = 'A gap needs a sentence, a meaning needs two words that have one, and a scramble 3 to 10 letters.';
    return refuse('too-little-text', `"${book}" has no words to ask such questions about. ${needs}`);
  }
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[random.below(CODE_LETTERS.length)]).join('');
  const seconds = pace === 'own' ? null : (plan.seconds ?? null);
  const start = { step: 0, steppedAt: now, closed: false, expiresAt };
  return ok({
    id,
    code,
    host,
    title: plan.title?.length ? plan.title : title,
    book,
    language,
    questions,
    pace,
    seconds,
    ...start,
  });
}

/** A code as it was typed: in any case, with spaces or hyphens. */
export function typedCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
}

/** What two nicknames that look alike share. */
export function nicknameKey(name: string): string {
  return withoutAccents(name.normalize('NFKC').toLowerCase())
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu, '')
    .trim();
}

/** The key of a nickname that is fit for a projector, and that none of the others has. */
export function freeNickname(
  name: string,
  others: readonly Player[],
): Result<string, Refusal<'unfit-nickname' | 'nickname-taken'>> {
  const key = nicknameKey(name);
  if (key === '') return refuse('unfit-nickname', 'That nickname cannot be seen. Choose another.');
  if ([...key.split(/\P{L}+/u), key.replace(/\P{L}+/gu, '')].some(isSlur)) {
    return refuse('unfit-nickname', 'That nickname cannot be shown to the class. Choose another.');
  }
  const isTaken = others.some((other) => nicknameKey(other.name) === key);
  return isTaken ? refuse('nickname-taken', 'Somebody in this quiz has that nickname. Choose another.') : ok(key);
}

const lastStep = (quiz: Quiz): number => 2 * quiz.questions.length + 1;
const isAsking = (quiz: Quiz, step: number): boolean => step % 2 === 1 && step < lastStep(quiz);

/** The milliseconds left on a running timer. */
function timeLeft(quiz: Quiz, now: number): number | null {
  return quiz.seconds !== null && isAsking(quiz, quiz.step) ? quiz.steppedAt + 1000 * quiz.seconds - now : null;
}

/** The step that a player, or the class, is at. A timer that has run out needs no write to show its answer. */
function stepOf(quiz: Quiz, now: number, player?: Player): number {
  if (quiz.pace === 'own' && player && quiz.step < lastStep(quiz)) return player.step;
  return quiz.step + Number((timeLeft(quiz, now) ?? 1) <= 0);
}

function isOver(quiz: Quiz): boolean {
  return quiz.step === lastStep(quiz);
}

const over = refuse('quiz-over', 'The quiz is over.');

/** A new player of a quiz that has room for one. At their own pace they start at the first question. */
export function admit(
  quiz: Quiz,
  players: readonly Player[],
  who: Pick<Player, 'id' | 'digest' | 'name'>,
  now: number,
): Result<Player, Refusal<'quiz-over' | 'room-closed'>> {
  if (isOver(quiz)) return over;
  if (quiz.closed) return refuse('room-closed', 'The teacher has closed this room.');
  if (players.length >= QUIZ_LIMITS.players)
    return refuse('room-closed', `The room is full: a quiz takes ${QUIZ_LIMITS.players} players.`);
  const arrival = 1 + Math.max(0, ...players.map((other) => other.arrival));
  return ok({ ...who, arrival, step: quiz.pace === 'own' ? 1 : stepOf(quiz, now), answers: [] });
}

/** The quiz one state on, or as it is if it has already left the step `from`. At the players' own pace it ends. */
export function advance(quiz: Quiz, now: number, from?: number): Result<Quiz, Refusal<'quiz-over'>> {
  const step = stepOf(quiz, now);
  if (from !== undefined && from !== step) return ok(quiz);
  if (isOver(quiz)) return over;
  return ok({ ...quiz, step: quiz.pace === 'own' ? lastStep(quiz) : step + 1, steppedAt: now });
}

/** The same for one player of a quiz at their own pace. */
export function advancePlayer(
  quiz: Quiz,
  player: Player,
  from?: number,
): Result<Player, Refusal<'quiz-over' | 'not-the-host'>> {
  if (quiz.pace !== 'own') return refuse('not-the-host', 'Only the host moves this quiz on.');
  if (from !== undefined && from !== player.step) return ok(player);
  return isOver(quiz) || player.step === lastStep(quiz) ? over : ok({ ...player, step: player.step + 1 });
}

/** The player with one more answer. All the bonuses for speed together are worth less than one right answer. */
export function answerQuestion(
  quiz: Quiz,
  player: Player,
  { question, answer }: Readonly<{ question: number; answer: string }>,
  now: number,
): Result<Player, Refusal<'already-answered' | 'question-closed'>> {
  if (player.answers.some((given) => given.question === question)) {
    return refuse('already-answered', `You have answered question ${question} already.`);
  }
  const step = stepOf(quiz, now, player);
  if (!isAsking(quiz, step) || step !== 2 * question - 1)
    return refuse('question-closed', `Question ${question} is not open.`);
  const correct = isRight(quiz.questions[question - 1]!, answer, quiz.language);
  const speed = quiz.seconds === null ? 0 : Math.min(1, timeLeft(quiz, now)! / (1000 * quiz.seconds));
  const bonus = Math.floor(speed * Math.min(MOST_BONUS, (POINTS - 1) / quiz.questions.length));
  const answers = [...player.answers, { question, answer, correct, points: correct ? POINTS + bonus : 0 }];
  return ok({ ...player, answers, step: quiz.pace === 'own' ? step + 1 : player.step });
}

/** A player's answers whose verdicts may be told: a score that rose any sooner would tell the room. */
function shownAnswers(quiz: Quiz, player: Player, now: number): Answer[] {
  const step = stepOf(quiz, now, player);
  return player.answers.filter(({ question }) => 2 * question <= step);
}

const scoreOf = (answers: readonly Answer[]): number => answers.reduce((sum, { points }) => sum + points, 0);
const answerTo = (number: number, player: Player): Answer | undefined =>
  player.answers.find(({ question }) => question === number);

function questionView(quiz: Quiz, players: readonly Player[], step: number): QuizView['question'] {
  const number = Math.ceil(step / 2);
  const question = quiz.questions[number - 1];
  if (!question) return null;
  const { kind, prompt, choices, hint, answer, entry, example } = question;
  const asked = { number, kind, prompt, choices: [...choices], hint };
  if (isAsking(quiz, step)) return asked;
  const sentence = example && { before: example.before, written: example.written, after: example.after };
  const right = players.filter((player) => answerTo(number, player)?.correct).length;
  return { ...asked, answer, word: entry.lemma, definition: entry.definition ?? undefined, sentence, right };
}

/** All that anybody is ever sent of a quiz while it runs. An onlooker is neither its host nor a player. */
export function viewOf(
  quiz: Quiz,
  players: readonly Player[],
  viewer: Player | 'host' | 'onlooker',
  now: number,
): QuizView {
  const { id, title, language, pace, seconds, closed } = quiz;
  const me = typeof viewer === 'string' ? undefined : viewer;
  const step = stepOf(quiz, now, me);
  const status =
    step === 0 ? 'waiting' : step === lastStep(quiz) ? 'over' : isAsking(quiz, step) ? 'asking' : 'showing';
  const number = Math.ceil(step / 2);
  const [mine, shown] = [me && answerTo(number, me), me ? shownAnswers(quiz, me, now) : []];
  return {
    id,
    title,
    language,
    status,
    step,
    pace,
    questions: quiz.questions.length,
    seconds,
    msLeft: status === 'asking' ? timeLeft(quiz, now) : null,
    closed,
    expiresAt: new Date(quiz.expiresAt).toISOString(),
    code: viewer === 'host' ? quiz.code : undefined,
    question: questionView(quiz, players, step),
    players: players.toSorted(byArrival).map((player) => ({
      name: player.name,
      score: scoreOf(shownAnswers(quiz, player, now)),
      ...(viewer === 'host' && {
        id: player.id,
        answered: answerTo(number, player) !== undefined,
        done: player.answers.length,
      }),
    })),
    you: me && {
      name: me.name,
      score: scoreOf(shown),
      right: shown.filter(({ correct }) => correct).length,
      answer: mine?.answer ?? null,
      correct: status === 'showing' ? (mine?.correct ?? false) : undefined,
    },
  };
}

/** The results so far, the best first. A player who gave no answer has missed the word only if it was put to them. */
export function resultsOf(quiz: Quiz, players: readonly Player[]): QuizResults {
  const wordOf = (number: number): string => quiz.questions[number - 1]!.entry.lemma;
  const results = players.toSorted(byArrival).map(({ name, answers }) => ({
    name,
    score: scoreOf(answers),
    answers: answers.map(({ question, answer, correct }) => ({ question, word: wordOf(question), answer, correct })),
  }));
  const wasAsked = ({ step }: Player, asking: number): boolean =>
    quiz.pace === 'own' ? step >= asking : step <= asking && quiz.step >= asking;
  const words = quiz.questions.flatMap((_, i) => {
    const answers = players.filter((player) => wasAsked(player, 2 * i + 1)).map((player) => answerTo(i + 1, player));
    const count = (correct: boolean | undefined): number => answers.filter((each) => each?.correct === correct).length;
    const row = {
      question: i + 1,
      word: wordOf(i + 1),
      right: count(true),
      wrong: count(false),
      unanswered: count(undefined),
    };
    return answers.length > 0 ? [row] : [];
  });
  const shareRight = ({ right, wrong, unanswered }: (typeof words)[number]): number =>
    right / (right + wrong + unanswered);
  const worst = words.filter((row) => shareRight(row) <= 2 / 3).sort((a, b) => shareRight(a) - shareRight(b));
  const missed = new Map(worst.map(({ question, word }) => [word, quiz.questions[question - 1]!.entry]));
  return { results: results.sort((a, b) => b.score - a.score), words, missed: [...missed.values()], book: quiz.book };
}

/** A mark book: a row for each player and a column for each question, with 1 for right, 0 for wrong and nothing for no answer. */
export function resultsCsv({ results, words }: QuizResults): string {
  const rows = results.map(({ name, score, answers }) => {
    const marks = words.map(({ question }) => answers.find((each) => each.question === question)?.correct);
    return [
      name,
      score,
      marks.filter(Boolean).length,
      ...marks.map((mark) => (mark === undefined ? null : Number(mark))),
    ];
  });
  return (
    csvHeader(['name', 'score', 'right', ...words.map(({ question, word }) => `${question} ${word}`)]) + csvRows(rows)
  );
}
