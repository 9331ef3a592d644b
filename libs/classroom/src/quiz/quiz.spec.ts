import { QUESTION_KINDS, quizPlanSchema, unwrap } from '@wordmill/contracts';
import { seededRandom } from '@wordmill/kernel';
import fc from 'fast-check';
import { isRight } from './questions';
import { admit, advance, answerQuestion, freeNickname, newQuiz, type Quiz, resultsOf, viewOf } from './quiz';

const entry = (lemma: string, definition: string, sentence: string) => ({
  lemma,
  definition,
  sentence,
  partOfSpeech: 'noun' as const,
  forms: [`${lemma}s`],
  firstChapter: 1,
});
const ENTRIES = [
  entry('harpoon', 'a spear, thrown by a harpooner', 'One harpoon missed, so he took two more harpoons.'),
  entry('lantern', 'a lamp in a case', 'Lanterns hung from the beams.'),
  entry('orchard', 'a garden of fruit trees', 'They walked in the orchard.'),
  entry('satchel', 'a small bag', 'His satchel was heavy.'),
  entry('anvil', 'an iron block', 'The anvil rang.'),
];

function quizOf(plan: object, entries = ENTRIES, language = 'en'): Quiz {
  const sources = [{ title: 'Tale', book: 'tale', language, entries, others: [] }];
  const request = { id: 'quiz', host: 'host', plan: quizPlanSchema.parse(plan), sources };
  return unwrap(newQuiz(request, { now: 0, expiresAt: 1e9 }, seededRandom('code')));
}

const playerOf = (quiz: Quiz, name: string) => unwrap(admit(quiz, [], { id: name, digest: name, name }, 0));

describe('a quiz', () => {
  it('asks every word once before any twice, and never one word twice in one way', () => {
    const { questions } = quizOf({ questions: 50 });
    expect(new Set(questions.slice(0, 5).map(({ entry }) => entry.lemma)).size).toBe(5);
    expect(new Set(questions.map(({ entry, kind }) => entry.lemma + kind)).size).toBe(questions.length);
    expect(questions).toHaveLength(ENTRIES.length * QUESTION_KINDS.length);
  });

  it('shows a word that is sought nowhere but among the choices', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        let quiz = quizOf({ seed, questions: 10, kinds: ['gap', 'unscramble'] });
        const player = playerOf(quiz, 'Otter');
        for (const { entry } of quiz.questions) {
          quiz = unwrap(advance(quiz, 0));
          const view = viewOf(quiz, [player], player, 0);
          expect(JSON.stringify({ ...view, question: { ...view.question, choices: [] } })).not.toMatch(
            new RegExp(entry.lemma, 'i'),
          );
          quiz = unwrap(advance(quiz, 0));
        }
      }),
      { seed: 20, numRuns: 30 },
    );
  });

  it('puts the right choice in each place equally often, and writes it like the wrong ones', () => {
    const places = [0, 0, 0, 0];
    for (let seed = 0; seed < 200; seed++) {
      for (const { choices, answer } of quizOf({ seed, questions: 5, kinds: ['gap', 'meaning'] }).questions) {
        places[choices.indexOf(answer)]!++;
        expect(choices).toEqual(choices.map((choice) => choice.toLowerCase()));
      }
    }
    for (const count of places) expect(Math.abs(count - 250)).toBeLessThan(45);
  });

  it('ranks more right answers above any speed', () => {
    const turn = fc.record({ isRight: fc.boolean(), afterMs: fc.nat(9999) });
    fc.assert(
      fc.property(fc.array(fc.tuple(turn, turn), { minLength: 1, maxLength: 15 }), (turns) => {
        let quiz = quizOf({ questions: turns.length, seconds: 10 });
        let players = [playerOf(quiz, 'Otter'), playerOf(quiz, 'Heron')];
        turns.forEach((both, i) => {
          quiz = unwrap(advance(quiz, i * 10_000));
          players = players.map((player, who) => {
            const given = { question: i + 1, answer: both[who]!.isRight ? quiz.questions[i]!.answer : 'no' };
            return unwrap(answerQuestion(quiz, player, given, i * 10_000 + both[who]!.afterMs));
          });
        });
        const [first, second] = resultsOf(quiz, players).results.map(
          ({ answers }) => answers.filter((a) => a.correct).length,
        );
        expect(first).toBeGreaterThanOrEqual(second!);
        expect(first! + second!).toBe(turns.flat().filter((each) => each.isRight).length);
      }),
      { seed: 20, numRuns: 50 },
    );
  });

  it('does not count against a latecomer the words asked before they came', () => {
    const started = unwrap(advance(unwrap(advance(unwrap(advance(quizOf({}), 0)), 0)), 0));
    expect(resultsOf(started, [playerOf(started, 'Late')]).words).toMatchObject([{ question: 2, unanswered: 1 }]);
  });

  it('takes a typed word without its accents, and another everyday word of the same letters', () => {
    const only = (word: string, language: string) =>
      quizOf({ kinds: ['unscramble'] }, [entry(word, '', '')], language).questions[0]!;
    expect(isRight(only('fenêtre', 'fr'), ' Fenetre ', 'fr')).toBe(true);
    expect(['lead', 'deal', 'elda', 'lea'].map((word) => isRight(only('dale', 'en'), word, 'en'))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('refuses a nickname that cannot be seen, or that looks like another', () => {
    const others = [playerOf(quizOf({}), 'Otter')];
    const codes = ['\u3164', 'O\u200btter', 'ＯＴＴＥＲ', '🦦'].map(
      (name) => (freeNickname(name, others) as any).error?.code,
    );
    expect(codes).toEqual(['unfit-nickname', 'nickname-taken', 'nickname-taken', undefined]);
  });
});
