import { z } from 'zod';
import { bookList, commaList, seedSchema } from '../core/fields';
import { defineCall, defineTopic } from '../core/messages';
import { LIST_LIMITS, listedWord, listEntrySchema } from '../words/questions';
import { classroomId } from './lists';

/** How large a quiz may be, and how many a server keeps. */
export const QUIZ_LIMITS = { questions: 50, players: 200, nickname: 24, books: 10, quizzes: 2000 } as const;

export const QUESTION_KINDS = ['unscramble', 'gap', 'meaning'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

const pace = z.enum(['together', 'own']);

/** What a teacher sets up. */
export const quizPlanSchema = z.object({
  books: bookList.max(QUIZ_LIMITS.books).optional().describe('Books or excerpts. A kept list brings its own.'),
  list: commaList(z.array(listedWord).max(LIST_LIMITS.entries).optional()).describe('Just these words.'),
  listId: classroomId.optional().describe('A kept list, in place of `list`.'),
  questions: z
    .int()
    .min(1)
    .max(QUIZ_LIMITS.questions)
    .optional()
    .describe('How many: 10, or one for each word of a list.'),
  kinds: z
    .array(z.enum(QUESTION_KINDS))
    .min(1)
    .max(10)
    .default([...QUESTION_KINDS]),
  seconds: z.int().min(5).max(600).optional().describe('A timer for each question.'),
  pace: pace
    .default('together')
    .describe('At their `own` pace, each player moves on with `next`, and there is no timer.'),
  title: z.string().trim().max(LIST_LIMITS.title).optional(),
  seed: seedSchema.optional(),
});
export type QuizPlan = z.output<typeof quizPlanSchema>;

export const nicknameSchema = z
  .string()
  .overwrite((name) =>
    name
      .normalize('NFC')
      .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
      .trim(),
  )
  .min(1, 'must not be empty')
  .max(QUIZ_LIMITS.nickname, `must be at most ${QUIZ_LIMITS.nickname} characters`);

const shown = 'Only in `showing`.';
const forHost = 'For the host.';

export const quizViewSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    language: z.string().nullable(),
    status: z.enum(['waiting', 'asking', 'showing', 'over']),
    step: z.int().describe('Rises by one with each `next`.'),
    pace,
    questions: z.int(),
    seconds: z.int().nullable(),
    msLeft: z.int().nullable().describe('While a timer runs.'),
    closed: z.boolean().describe('Whether the room takes no more players.'),
    expiresAt: z.iso.datetime(),
    code: z.string().optional().describe(forHost),
    question: z
      .object({
        number: z.int(),
        kind: z.enum(QUESTION_KINDS),
        prompt: z.string(),
        choices: z.array(z.string()).describe('Empty where the answer is typed.'),
        hint: z.string().optional(),
        answer: z.string().optional().describe(shown),
        word: z.string().optional().describe(shown),
        definition: z.string().optional().describe(shown),
        sentence: z.object({ before: z.string(), written: z.string(), after: z.string() }).optional().describe(shown),
        right: z.int().optional().describe('How many were right. Only in `showing`.'),
      })
      .nullable(),
    players: z
      .array(
        z.object({
          name: z.string(),
          score: z.int().describe('For the questions whose answers have been shown.'),
          id: z.string().optional().describe(forHost),
          answered: z.boolean().optional().describe('Whether they have answered this question. For the host.'),
          done: z.int().optional().describe('How many questions they have answered. For the host.'),
        }),
      )
      .describe('In the order that they joined.'),
    you: z
      .object({
        name: z.string(),
        score: z.int(),
        right: z.int(),
        answer: z.string().nullable().describe('Yours to this question.'),
        correct: z.boolean().optional().describe(shown),
      })
      .optional(),
  })
  .meta({ id: 'Quiz' });
export type QuizView = z.output<typeof quizViewSchema>;

export const quizResultsSchema = z.object({
  results: z.array(
    z.object({
      name: z.string(),
      score: z.int(),
      answers: z.array(z.object({ question: z.int(), word: z.string(), answer: z.string(), correct: z.boolean() })),
    }),
  ),
  words: z
    .array(z.object({ question: z.int(), word: z.string(), right: z.int(), wrong: z.int(), unanswered: z.int() }))
    .describe('The questions asked so far.'),
  missed: z.array(listEntrySchema).describe('The words that a third or more missed, the worst first.'),
  book: z.string(),
});
export type QuizResults = z.output<typeof quizResultsSchema>;

export const quizAnswerSchema = z.object({
  question: z.int().min(1),
  answer: z.string().max(LIST_LIMITS.definition).describe('The text of a choice, or the word.'),
});

/** The digest of the caller's token, or `null` for one who needs none to look on. */
const access = z.object({ id: classroomId, digest: z.string().nullable() });
export type QuizAccess = z.output<typeof access>;

/** The words that a book or a kept list offers, the most worth asking first. */
const sourceSchema = z.object({
  title: z.string(),
  book: z.string(),
  language: z.string().nullable(),
  entries: z.array(listEntrySchema),
  /** Words that are only offered as wrong choices. */
  others: z.array(listEntrySchema),
});

const service = 'game-service';
const reply = quizViewSchema;

export const quizCalls = {
  create: defineCall({
    service,
    name: 'quiz.create',
    request: z.object({
      id: classroomId,
      host: z.string(),
      plan: quizPlanSchema,
      sources: z.array(sourceSchema).min(1),
    }),
    reply,
  }),
  join: defineCall({
    service,
    name: 'quiz.join',
    request: z.object({ code: z.string(), name: nicknameSchema, digest: z.string() }),
    reply,
  }),
  get: defineCall({ service, name: 'quiz.get', request: access, reply }),
  /** What each of several callers sees; `null` for a token that no longer opens the quiz. */
  views: defineCall({
    service,
    name: 'quiz.views',
    request: z.object({ id: classroomId, digests: z.array(z.string().nullable()) }),
    reply: z.object({ views: z.array(quizViewSchema.nullable()) }),
  }),
  next: defineCall({ service, name: 'quiz.next', request: access.extend({ from: z.int().optional() }), reply }),
  answer: defineCall({ service, name: 'quiz.answer', request: access.extend(quizAnswerSchema.shape), reply }),
  close: defineCall({ service, name: 'quiz.close', request: access.extend({ closed: z.boolean() }), reply }),
  /** Renames a player, or without a name removes them. */
  player: defineCall({
    service,
    name: 'quiz.player',
    request: access.extend({ player: classroomId, name: nicknameSchema.optional() }),
    reply,
  }),
  results: defineCall({ service, name: 'quiz.results', request: access, reply: quizResultsSchema }),
  remove: defineCall({
    service,
    name: 'quiz.remove',
    request: access.extend({ isOwner: z.boolean() }),
    reply: z.object({}),
  }),
} as const;

/** A quiz has changed: for everybody, or only for the host and the player whose digest is given. */
export const quizChanged = defineTopic({
  topic: 'quiz.changed',
  payload: z.object({ id: z.string(), player: z.string().optional() }),
});
