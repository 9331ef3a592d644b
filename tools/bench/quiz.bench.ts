import { quizRoutes, type QuizView, WordmillClient } from '@wordmill/contracts';
import { type Services, startServers, startServices, startStandalone } from '@wordmill/stack';
import { inScratchFolder, upload } from './dictionary-system';
import { mobyDick } from './moby-dick';
import { machine, median, printTable } from './report';

const QUESTIONS = 10;

/** A phone or a projector that follows a quiz. */
class Screen {
  private view: QuizView | undefined;
  private changed = (): void => undefined;

  constructor(
    client: WordmillClient,
    readonly request: Readonly<{ params: { id: string }; bearer: string }>,
    signal: AbortSignal,
  ) {
    const watch = async (): Promise<void> => {
      for await (const { data } of client.events(quizRoutes.events, { ...request, signal })) {
        this.view = data as QuizView;
        this.changed();
      }
    };
    watch().catch((error: unknown) => signal.aborted || console.error(error));
  }

  async reaches(step: number): Promise<QuizView> {
    while ((this.view?.step ?? -1) < step) await new Promise<void>((resolve) => (this.changed = resolve));
    return this.view!;
  }
}

interface Figures {
  /** From the teacher's request to the question on a screen. */
  readonly shownMs: number[];
  readonly answerMs: number[];
  stored: number;
}

async function openRoom(client: WordmillClient, pupils: number, signal: AbortSignal): Promise<[Screen, ...Screen[]]> {
  const { quiz, host } = await client.call(quizRoutes.create, {
    body: { books: ['novel/1-10'], questions: QUESTIONS },
  });
  const joins = Array.from({ length: pupils }, (_, i) =>
    client.call(quizRoutes.join, { body: { code: quiz.code, name: `Pupil ${i + 1}` } }),
  );
  const screenOf = (bearer: string): Screen => new Screen(client, { params: { id: quiz.id }, bearer }, signal);
  const screens = [screenOf(host), ...(await Promise.all(joins)).map(({ token }) => screenOf(token))] as const;
  await Promise.all(screens.map((screen) => screen.reaches(0)));
  return [...screens];
}

/** Every pupil answers the moment that the question appears, so answers and questions compete for the server. */
async function ask(
  client: WordmillClient,
  [host, ...pupils]: [Screen, ...Screen[]],
  number: number,
  figures: Figures,
): Promise<void> {
  const asked = performance.now();
  const answers = pupils.map(async (pupil) => {
    const { question } = await pupil.reaches(2 * number - 1);
    const shown = performance.now();
    const body = { question: number, answer: question!.choices[0] ?? question!.prompt };
    await client.call(quizRoutes.answer, { ...pupil.request, body });
    figures.shownMs.push(shown - asked);
    figures.answerMs.push(performance.now() - shown);
  });
  await Promise.all([client.call(quizRoutes.next, host.request), ...answers]);
  await client.call(quizRoutes.next, host.request);
  await Promise.all(pupils.map((pupil) => pupil.reaches(2 * number)));
}

async function measure(services: Services, classes: number, pupils: number): Promise<(string | number)[]> {
  const [client, ender] = [new WordmillClient(services.url), new AbortController()];
  const figures: Figures = { shownMs: [], answerMs: [], stored: 0 };
  try {
    await upload(services.url, 'novel', mobyDick());
    const rooms: [Screen, ...Screen[]][] = [];
    while (rooms.length < classes) rooms.push(await openRoom(client, pupils, ender.signal));
    for (let number = 1; number <= QUESTIONS; number++) {
      await Promise.all(rooms.map((room) => ask(client, room, number, figures)));
    }
    for (const [host] of rooms) {
      const { results } = await client.call(quizRoutes.results, host.request);
      figures.stored += results.flatMap(({ answers }) => answers).length;
    }
  } finally {
    ender.abort();
    await services.stop();
  }
  const spread = (ms: number[]): string => `${Math.round(median(ms))}, ${Math.round(Math.max(...ms))}`;
  return [`${figures.stored} of ${classes * pupils * QUESTIONS}`, spread(figures.shownMs), spread(figures.answerMs)];
}

/** `npm run bench -- quiz [classes] [pupils]`: all of them at once from one address, within the usual limits. */
export async function run([classes = '10', pupils = '40']: string[]): Promise<void> {
  const rows: (string | number)[][] = [];
  await inScratchFolder(async ({ WORDMILL_RATE_LIMIT, ...variables }, folder) => {
    const size = [Number(classes), Number(pupils)] as const;
    rows.push(['One process', ...(await measure(await startStandalone({ variables }), ...size))]);
    const servers = await startServers(folder);
    const apart = { ...variables, ...servers.urls, WORDMILL_DATA: `${folder}/apart` };
    rows.push([
      'Distributed',
      ...(await measure(await startServices({ variables: apart }), ...size).finally(servers.stop)),
    ]);
  });
  console.log(`${classes} classes of ${pupils}, ${QUESTIONS} questions; ${machine()}\n`);
  printTable(['Mode', 'Answers stored', 'Question on a screen, ms (median, worst)', 'Answer taken, ms'], rows);
}
