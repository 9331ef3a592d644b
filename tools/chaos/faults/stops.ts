import type { AppName } from '@wordmill/stack';
import { deleteBook, settledBook } from '../work/librarian';
import { prose } from '../work/texts';
import { catchWorker, type Fault, isCounting, type Scene } from './fault';
import { putLine, sendHalf } from './half-sent';

async function stopCleanly({ target }: Scene, app: AppName): Promise<void> {
  const code = await target.program(app).stop();
  if (code !== 0) throw new Error(`The ${app} ended with ${String(code)} on SIGTERM.`);
}

/** An upload that is half way when the signal comes must still be accepted, and be there after the start. */
async function stopDuringUpload(scene: Scene, app: AppName): Promise<void> {
  const { target, run, random } = scene;
  const [name, body] = [`in hand ${run.name}`, Buffer.from(prose(40_000, random))];
  const upload = await sendHalf(target.urls[0]!, [putLine(name), `Content-Length: ${body.length}`], body);
  const finishing = target
    .program(app)
    .printed(/"msg":"stopping"/)
    .then(() => upload.finish());
  const [status] = await Promise.all([finishing, stopCleanly(scene, app)]);
  if (status !== 202) throw new Error(`An upload in hand at SIGTERM was answered with ${status}.`);
  await target.start(app);
  const book = await settledBook(run.caller, name);
  if (book.status !== 'ready' || book.size !== body.length) throw new Error('An upload in hand at SIGTERM was spoilt.');
  await deleteBook(run.caller, name);
}

const services: Fault = {
  name: 'stop-services',
  description: 'SIGTERM to each service in turn, which must finish its work in hand and exit with 0',
  endsGateway: true,
  async strike(scene) {
    const { rig, target } = scene;
    const { id } = await catchWorker(scene, 'counts', isCounting);
    // The signal waits for the worker to thaw, so it arrives with the range still in hand.
    target.program('analysis-worker').signal('SIGTERM');
    await stopCleanly(scene, 'analysis-worker');
    if (await rig.store.hasStep(id)) throw new Error('The worker dropped the range that it had in hand at SIGTERM.');
    await target.start('analysis-worker');

    for (const service of ['game-service', 'dictionary-service', 'cipher-service'] as const) {
      await stopCleanly(scene, service);
      await target.start(service);
    }
    await stopDuringUpload(scene, 'gateway');
  },
};

const oneProcess: Fault = {
  name: 'stop-one-process',
  description: 'SIGTERM to the one-process mode, half way through an upload',
  strikesOneProcess: true,
  endsGateway: true,
  strike: (scene) => stopDuringUpload(scene, 'standalone'),
};

export const stops: readonly Fault[] = [services, oneProcess];
