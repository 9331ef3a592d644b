import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { quizRoutes, WordmillClient } from '@wordmill/contracts';
import { type Api, eventually, inMode } from './harness';
import { wordmill } from './harness/command';
import { inProcess } from './harness/in-process';

const SENTENCES = {
  harpoon: 'The sailor threw his harpoon at the great fish.',
  lantern: 'She carried a lantern down the dark stairs.',
  orchard: 'The children picked apples in the orchard all day.',
  furnace: 'The smith fed the furnace until the fire was white.',
  satchel: 'He kept his books in a satchel of brown leather.',
};
const WORDS = Object.keys(SENTENCES);
const TEXT = `CHAPTER I\n\n${Object.values(SENTENCES).join(' ')}\n\nCHAPTER II\n\nAn albatross followed the ship for nine days.\n`;
const KEY = { WORDMILL_API_KEY: 'the-teachers-key' };

/** A quiz as its teacher and pupils reach it. */
async function open(api: Api, plan: object = {}) {
  const made = await api.post('/v1/quizzes', { books: ['tale/1'], list: WORDS, questions: 3, seed: 1, ...plan });
  expect(made).toMatchObject({ status: 201 });
  const { quiz, host } = made.body;
  const path = `/v1/quizzes/${quiz.id}`;
  const tryJoin = (name: string, headers = {}) =>
    api.post('/v1/quizzes/join', { code: quiz.code, name }, { bearer: null, headers });
  return {
    ...quiz,
    host,
    path,
    tryJoin,
    join: async (name: string) => (await tryJoin(name)).body.token,
    view: async (bearer = host) => (await api.get(path, { bearer })).body,
    next: async (bearer = host, query = '') => (await api.post(`${path}/next${query}`, undefined, { bearer })).body,
    answer: (bearer: string, question: number, answer: string) =>
      api.post(`${path}/answers`, { question, answer }, { bearer }),
    results: async (query = '') => (await api.get(`${path}/results${query}`, { bearer: host })).body,
  };
}

/** What a pupil who knows the text would put in the gap. */
const fill = ({ prompt }) => WORDS.find((word) => SENTENCES[word].startsWith(prompt.split('_')[0]))!;

/** Every view that a stream has brought, and a promise of its end. */
function watch(api: Api, id: string, bearer: string) {
  const views: any[] = [];
  const read = async () => {
    const events = new WordmillClient(api.url).events(quizRoutes.events, { params: { id }, bearer });
    for await (const { data } of events) views.push(data);
  };
  const shows = (expected: object) => eventually(() => expect(views.at(-1)).toMatchObject(expected));
  return { views, shows, ended: read().catch(() => undefined) };
}

inProcess(
  'a quiz',
  (system) => {
    beforeAll(() => system.addBook('tale', TEXT, 'language=en'));

    it('asks, shows the answer in its sentence, and ends with what the class missed', async () => {
      const quiz = await open(system, { kinds: ['gap'], questions: 2 });
      const [otter, heron] = [await quiz.join('Otter'), await quiz.join('=Heron')];
      expect(await quiz.view(otter)).toMatchObject({ status: 'waiting', question: null });

      const first = fill((await quiz.next()).question);
      await quiz.answer(otter, 1, first.toUpperCase());
      expect((await quiz.view()).players).toMatchObject([{ answered: true }, { answered: false }]);
      await quiz.answer(heron, 1, first);
      const { question, players } = await quiz.next();
      expect(question).toMatchObject({ answer: first, right: 2, sentence: { written: first } });
      expect(players).toMatchObject([{ score: 1000 }, { score: 1000 }]);

      const second = fill((await quiz.next()).question);
      await quiz.answer(otter, 2, 'wrong');
      await quiz.next();
      expect(await quiz.next()).toMatchObject({ status: 'over' });
      expect(await quiz.next()).toMatchObject({ code: 'quiz-over' });
      expect(await quiz.results()).toMatchObject({
        results: [
          {
            name: 'Otter',
            score: 1000,
            answers: [{ correct: true }, { question: 2, answer: 'wrong', correct: false }],
          },
          { name: '=Heron', score: 1000, answers: [{ correct: true }] },
        ],
        missed: [{ lemma: second }],
      });
      expect((await quiz.results('?format=csv')).trim().split(/\r?\n/)).toEqual([
        `name,score,right,1 ${first},2 ${second}`,
        'Otter,1000,1,1,0',
        "'=Heron,1000,1,1,",
      ]);
    });

    it('tells a pupil nothing that differs between a right answer and a wrong one, until it is shown', async () => {
      const quiz = await open(system, { kinds: ['gap'] });
      const [otter, heron] = [await quiz.join('Otter'), await quiz.join('Heron')];
      const { question } = await quiz.next();
      const wrong = question.choices.find((choice) => choice !== fill(question));
      const told = [(await quiz.answer(otter, 1, fill(question))).body, (await quiz.answer(heron, 1, wrong)).body];
      const [lucky, unlucky] = told.map((view) => ({ ...view, you: { ...view.you, name: '', answer: '' } }));
      expect(lucky).toEqual(unlucky);
      expect(Object.keys(lucky.question).sort()).toEqual(['choices', 'kind', 'number', 'prompt']);
      expect(lucky.code).toBeUndefined();
      expect((await system.get(`${quiz.path}/results`, { bearer: otter })).body.code).toBe('not-the-host');
      expect((await quiz.next(otter)).code).toBe('not-the-host');
    });

    it('takes its words from the chosen chapters alone, and is the same for one seed', async () => {
      const questionsOf = async () => {
        const quiz = await open(system, { list: undefined, questions: 4 });
        const shown = [];
        while ((await quiz.next()).status === 'asking') shown.push((await quiz.next()).question);
        return shown;
      };
      const questions = await questionsOf();
      expect(questions).toHaveLength(4);
      expect(JSON.stringify(questions)).not.toContain('albatross');
      expect(await questionsOf()).toEqual(questions);
    });

    it("asks a kept list in the teacher's own words", async () => {
      const entries = [
        { lemma: 'oar', definition: 'what you row with' },
        { lemma: 'mast', definition: 'what holds the sail up' },
      ];
      const { body } = await system.post('/v1/lists', { title: 'Week 1', book: 'gone', entries });
      const quiz = await open(system, { books: undefined, list: undefined, listId: body.id, kinds: ['meaning'] });
      expect(quiz).toMatchObject({ title: 'Week 1', questions: 2 });
      expect((await quiz.next()).question.choices.sort()).toEqual(['what holds the sail up', 'what you row with']);
    });

    it('counts one of several answers sent at once, and none that is early or late', async () => {
      const quiz = await open(system);
      const [otter, heron] = [await quiz.join('Otter'), await quiz.join('Heron')];
      expect((await quiz.answer(otter, 1, 'early')).body.code).toBe('question-closed');
      await quiz.next();
      const sent = await Promise.all(['a', 'b', 'c', 'd'].map((answer) => quiz.answer(otter, 1, answer)));
      expect(sent.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
      expect((await quiz.answer(heron, 2, 'early')).status).toBe(409);
      await quiz.next();
      expect((await quiz.answer(heron, 1, 'late')).status).toBe(409);
      expect((await quiz.results()).results.flatMap(({ answers }) => answers)).toHaveLength(1);
    });

    it('skips nothing on a double click', async () => {
      const quiz = await open(system);
      await Promise.all([quiz.next(quiz.host, '?from=0'), quiz.next(quiz.host, '?from=0')]);
      expect(await quiz.view()).toMatchObject({ status: 'asking', step: 1 });
    });

    it('shows the answer on every screen when the timer ends, and gives a little for speed', async () => {
      const quiz = await open(system, { kinds: ['gap'], seconds: 20 });
      const [otter, heron, vole] = [await quiz.join('Otter'), await quiz.join('Heron'), await quiz.join('Vole')];
      const screen = watch(system, quiz.id, vole);
      const word = fill((await quiz.next()).question);
      await screen.shows({ status: 'asking', msLeft: 20_000 });
      await quiz.answer(otter, 1, word);
      system.clock.advance(19_000);
      await quiz.answer(heron, 1, word);
      system.clock.advance(1000);
      await screen.shows({ status: 'showing', players: [{ score: 1200 }, { score: 1010 }, { score: 0 }] });
      expect((await quiz.answer(vole, 1, word)).body.code).toBe('question-closed');
      expect(await quiz.next()).toMatchObject({ status: 'asking', question: { number: 2 } });
    });

    it('lets each pupil go at their own pace', async () => {
      const quiz = await open(system, { pace: 'own', kinds: ['gap'], questions: 1 });
      const [otter, heron] = [await quiz.join('Otter'), await quiz.join('Heron')];
      const word = fill((await quiz.view(otter)).question);
      expect((await quiz.answer(otter, 1, word)).body).toMatchObject({ status: 'showing', you: { correct: true } });
      expect(await quiz.next(otter)).toMatchObject({ status: 'over', you: { right: 1 } });
      expect((await quiz.view(heron)).question.answer).toBeUndefined();
      expect((await quiz.next()).status).toBe('over');
      expect((await quiz.view(heron)).status).toBe('over');
    });

    it('takes a code however it is typed, and gives a nickname to one pupil', async () => {
      const quiz = await open(system);
      const typed = ` ${quiz.code.slice(0, 5)}-${quiz.code.slice(5)} `.toLowerCase();
      expect((await system.post('/v1/quizzes/join', { code: typed, name: 'Vole' }, { bearer: null })).status).toBe(200);
      const rivals = await Promise.all(['Otter', 'otter', ' OTTER', 'Ötter'].map((name) => quiz.tryJoin(name)));
      expect(rivals.map(({ body }) => body.code).sort()).toEqual([...Array(3).fill('nickname-taken'), undefined]);
      for (const code of ['', 'BBBBBBBBBB', '../x']) {
        expect((await system.post('/v1/quizzes/join', { code, name: 'Vole' })).body.code).toBe('unknown-code');
      }
    });

    it('gives the same player to a join that is sent again, even once the room has closed', async () => {
      const quiz = await open(system);
      const headers = { 'idempotency-key': 'a key of sixteen letters' };
      const { token } = (await quiz.tryJoin('Otter', headers)).body;
      await system.patch(quiz.path, { closed: true }, { bearer: quiz.host });
      expect((await quiz.tryJoin('Heron')).body.code).toBe('room-closed');
      expect((await quiz.tryJoin('Otter', headers)).body).toMatchObject({
        token,
        quiz: { players: [{ name: 'Otter' }] },
      });
    });

    it('lets the teacher rename a player, and remove one, whose stream and token end', async () => {
      const quiz = await open(system);
      const screen = watch(system, quiz.id, await quiz.join('Rude'));
      const player = `${quiz.path}/players/${(await quiz.view()).players[0].id}`;
      await system.patch(player, { name: 'Otter' }, { bearer: quiz.host });
      await screen.shows({ you: { name: 'Otter' } });
      const second = await quiz.join('Rude');
      expect((await system.delete(player, { bearer: second })).body.code).toBe('not-the-host');
      expect((await system.delete(player, { bearer: quiz.host })).body.players).toMatchObject([{ name: 'Rude' }]);
      await screen.ended;
      expect((await quiz.tryJoin('Otter')).status).toBe(200);
    });

    it('opens nothing but its own quiz to a code or a token', async () => {
      const [quiz, other] = [await open(system), await open(system)];
      const otter = await quiz.join('Otter');
      for (const bearer of [quiz.code, otter, quiz.host]) {
        expect((await system.get('/v1/books', { bearer })).status).toBe(401);
        expect([401, 403]).toContain((await system.get(other.path, { bearer })).status);
      }
      expect((await system.get(quiz.path, { bearer: null })).status).toBe(401);
      const reader = (await system.post('/v1/keys', { name: 'Year 9', role: 'reader' })).body.key;
      expect((await system.delete(quiz.path, { bearer: reader })).body.code).toBe('not-the-host');
      expect((await system.delete(quiz.path)).status).toBe(204);
    });

    it('leaves no record once it is deleted or has expired', async () => {
      const [deleted, expired] = [await open(system), await open(system)];
      await Promise.all([deleted.join('Otter'), expired.join('Heron')]);
      await system.delete(deleted.path, { bearer: deleted.host });
      expect((await deleted.view()).code).toBe('unknown-quiz');
      system.clock.advance(30 * 24 * 3600_000);
      expect((await expired.tryJoin('Vole')).body.code).toBe('unknown-code');
      await eventually(async () => {
        system.clock.advance(3600_000);
        for (const name of ['quizzes', 'quiz-codes', 'quiz-players', 'quiz-nicknames']) {
          expect(await system.services.store.count({ name, format: 1 })).toBe(0);
        }
      });
    });

    it('names what is missing from a plan', async () => {
      await system.addBook('numbers', '1 2 3');
      const codeOf = async (plan: object) => (await system.post('/v1/quizzes', plan)).body.code;
      expect(await codeOf({})).toBe('malformed-request');
      expect(await codeOf({ books: ['nothing'] })).toBe('unknown-book');
      expect(await codeOf({ books: ['tale/9'] })).toBe('unknown-chapter');
      expect(await codeOf({ books: ['numbers'] })).toBe('too-little-text');
      expect(await codeOf({ listId: 'nothing' })).toBe('unknown-list');
    });
  },
  KEY,
);

inMode(
  'distributed',
  'a class at a quiz',
  (system) => {
    it('loses no answer of thirty at once to killed services, a late join or a restore', async () => {
      await system.addBook('tale', TEXT, 'language=en');
      const quiz = await open(system, { kinds: ['gap'] });
      const pupils = await Promise.all(Array.from({ length: 30 }, (_, i) => quiz.join(`Pupil ${i}`)));
      const [projector, phone] = [watch(system, quiz.id, quiz.host), watch(system, quiz.id, pupils[0])];
      const word = fill((await quiz.next()).question);
      await phone.shows({ status: 'asking' });
      const sent = await Promise.all(pupils.map((pupil) => quiz.answer(pupil, 1, word)));
      expect(sent.map(({ status }) => status)).toEqual(Array(30).fill(200));
      await projector.shows({ players: Array(30).fill({ answered: true }) });

      await system.restart();
      expect((await quiz.answer(pupils[0], 1, 'again')).body.code).toBe('already-answered');
      expect((await quiz.answer(await quiz.join('Late'), 1, word)).status).toBe(200);
      expect((await quiz.next()).question.right).toBe(31);

      const folder = mkdtempSync(join(tmpdir(), 'wordmill-quiz-'));
      const archive = join(folder, 'backup.tar.gz');
      const variables = {
        ...system.variables,
        AMQP_URL: process.env['AMQP_URL']!,
        REDIS_URL: process.env['REDIS_URL']!,
      };
      const results = await quiz.results();
      expect((await wordmill(['backup', archive], { variables })).stdout).toContain('1 book, 0 games and 1 quiz');
      await system.delete(quiz.path, { bearer: quiz.host });
      await wordmill(['restore', archive], { variables });
      rmSync(folder, { recursive: true });
      expect(await quiz.results()).toEqual(results);
      expect((await quiz.tryJoin('late')).body.code).toBe('nickname-taken');
    });
  },
  { replicas: { 'game-service': 2 } },
);
