import { z } from 'zod';
import { wholeNumberInQuery } from '../core/fields';
import { defineRoute } from '../core/route';
import { classroomId } from './lists';
import { nicknameSchema, quizAnswerSchema, quizPlanSchema, quizResultsSchema, quizViewSchema } from './quiz';

const params = { id: '9c4e1b7a20d84f6e8b35a7c1d2e3f405' };
const code = 'K7RD2MQX9B';
const quiz = {
  ...params,
  title: 'Week 1',
  language: 'en',
  status: 'waiting',
  step: 0,
  pace: 'together',
  questions: 10,
  seconds: null,
  msLeft: null,
  closed: false,
  expiresAt: '2026-02-04T09:00:00.000Z',
  question: null,
  players: [],
};
const asking = {
  ...quiz,
  status: 'asking',
  step: 1,
  question: { number: 1, kind: 'unscramble', prompt: 'nohoarp', choices: [] },
  players: [{ name: 'Otter', score: 0 }],
};

const ofQuiz = { tag: 'Classroom', access: 'game', params: z.object({ id: classroomId }) } as const;
const shown = { ...ofQuiz, reply: quizViewSchema } as const;
const watching = ['unknown-quiz', 'wrong-token'] as const;
const hosting = [...watching, 'not-the-host'] as const;
const ofPlayer = {
  ...shown,
  path: '/v1/quizzes/{id}/players/{player}',
  params: z.object({ id: classroomId, player: classroomId }),
} as const;
const player = { ...params, player: 'Jq3vT8wLk2Zp' };

export const quizRoutes = {
  create: defineRoute({
    method: 'POST',
    path: '/v1/quizzes',
    tag: 'Classroom',
    summary: 'Set up a quiz for a class',
    description: '`host` is the token that runs it. Send it, or a player\'s, as "Authorization: Bearer <token>".',
    body: quizPlanSchema.refine(({ books, listId }) => books ?? listId, { path: ['books'], error: 'is needed' }),
    statuses: [201],
    reply: z.object({ quiz: quizViewSchema.extend({ code: z.string() }), host: z.string() }),
    errors: [
      'unknown-book',
      'book-not-ready',
      'unknown-chapter',
      'unknown-list',
      'still-working',
      'too-many-scans',
      'too-little-text',
      'too-many-quizzes',
    ],
    example: {
      body: { books: ['moby-dick.txt/1-3'], questions: 10 },
      reply: { quiz: { ...quiz, code }, host: 'host_…' },
    },
  }),
  join: defineRoute({
    method: 'POST',
    path: '/v1/quizzes/join',
    tag: 'Classroom',
    access: 'game',
    summary: 'Join a quiz by its code',
    description: 'Needs no key. Sent again with the same `Idempotency-Key`, it gives the same player and token.',
    headers: z.object({ 'idempotency-key': z.string().min(16).max(255).optional() }),
    body: z.object({ code: z.string().max(40), name: nicknameSchema }),
    reply: z.object({ quiz: quizViewSchema, token: z.string() }),
    errors: ['unknown-code', 'room-closed', 'quiz-over', 'nickname-taken', 'unfit-nickname'],
    example: { body: { code, name: 'Otter' }, reply: { quiz, token: 'pupil_…' } },
  }),
  get: defineRoute({
    ...shown,
    method: 'GET',
    path: '/v1/quizzes/{id}',
    summary: 'A quiz as it stands',
    errors: watching,
    example: { params, reply: asking },
  }),
  events: defineRoute({
    ...ofQuiz,
    method: 'GET',
    path: '/v1/quizzes/{id}/events',
    summary: 'Follow a quiz',
    description: 'Server-sent events, each the whole `Quiz` as the caller sees it. The first is the quiz as it stands.',
    produces: ['text/event-stream'],
    errors: watching,
    example: { params },
  }),
  next: defineRoute({
    ...shown,
    method: 'POST',
    path: '/v1/quizzes/{id}/next',
    summary: 'Ask, show the answer, ask the next, or end',
    description: "For the host. At the players' own pace each of them moves on with it, and the host's ends the quiz.",
    query: z.object({
      from: wholeNumberInQuery(0, 1000)
        .optional()
        .describe('Moves on only from this `step`, so a double click skips nothing.'),
    }),
    errors: [...hosting, 'quiz-over'],
    example: { params, reply: asking },
  }),
  answer: defineRoute({
    ...shown,
    method: 'POST',
    path: '/v1/quizzes/{id}/answers',
    summary: 'Answer the open question, once',
    body: quizAnswerSchema,
    errors: [...watching, 'not-a-player', 'already-answered', 'question-closed'],
    example: { params, body: { question: 1, answer: 'harpoon' }, reply: asking },
  }),
  results: defineRoute({
    ...ofQuiz,
    method: 'GET',
    path: '/v1/quizzes/{id}/results',
    summary: 'The results by player and by word, for the host',
    query: z.object({ format: z.enum(['json', 'csv']).default('json') }),
    reply: quizResultsSchema,
    produces: ['text/csv'],
    errors: hosting,
    example: {
      params,
      reply: {
        results: [
          { name: 'Otter', score: 1000, answers: [{ question: 1, word: 'oar', answer: 'oar', correct: true }] },
        ],
        words: [{ question: 1, word: 'oar', right: 1, wrong: 0, unanswered: 0 }],
        missed: [],
        book: 'moby-dick.txt/1-3',
      },
    },
  }),
  close: defineRoute({
    ...shown,
    method: 'PATCH',
    path: '/v1/quizzes/{id}',
    summary: 'Close the room to new players, or open it again',
    body: z.object({ closed: z.boolean() }),
    errors: hosting,
    example: { params, body: { closed: true }, reply: { ...quiz, closed: true } },
  }),
  rename: defineRoute({
    ...ofPlayer,
    method: 'PATCH',
    summary: 'Rename a player',
    body: z.object({ name: nicknameSchema }),
    errors: [...hosting, 'unknown-player', 'nickname-taken', 'unfit-nickname'],
    example: { params: player, body: { name: 'Otter' }, reply: asking },
  }),
  dismiss: defineRoute({
    ...ofPlayer,
    method: 'DELETE',
    summary: 'Remove a player, with their answers',
    errors: [...hosting, 'unknown-player'],
    example: { params: player, reply: quiz },
  }),
  remove: defineRoute({
    ...ofQuiz,
    method: 'DELETE',
    path: '/v1/quizzes/{id}',
    summary: 'Delete a quiz, with its nicknames and answers',
    description: 'For the host, or the API key.',
    statuses: [204],
    errors: hosting,
    example: { params },
  }),
} as const;
