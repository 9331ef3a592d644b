import { setTimeout as sleep } from 'node:timers/promises';
import type { BackService } from '@wordmill/contracts';
import { shuffled } from '@wordmill/kernel';
import type { HeldStep } from '../rig/store-window';
import { until } from '../until';
import { catchWorker, type Fault, isCounting, untilMissed, untilNamed } from './fault';

function workerKilled(work: 'counts' | 'merges', isAtWork: (step: HeldStep) => boolean): Fault {
  return {
    name: `kill-worker-as-it-${work}`,
    description: `kill -9 of the analysis-worker while it ${work}`,
    async strike(scene) {
      await catchWorker(scene, work, isAtWork);
      await scene.target.program('analysis-worker').kill();
      await untilNamed(scene, 'analysis-worker');
      await scene.target.start('analysis-worker');
    },
  };
}

const workerFrozen: Fault = {
  name: 'freeze-worker',
  description: 'a worker frozen until another has counted its range, which it then hands in too',
  async strike(scene) {
    const { rig, target, run } = scene;
    const { id } = await catchWorker(scene, 'counts', isCounting);
    await target.withReplica('analysis-worker', async () => {
      await until('another worker to count the range', async () => !(await rig.store.hasStep(id)), run.caller);
      target.program('analysis-worker').signal('SIGCONT');
      const seen = run.transcript.size;
      await until('the two to work side by side', () => run.transcript.size > seen + 50, run.caller);
    });
  },
};

function serviceKilled(service: BackService): Fault {
  return {
    name: `kill-${service}`,
    description: `kill -9 of the ${service}`,
    async strike(scene) {
      await scene.target.program(service).kill();
      await untilMissed(scene, service);
      await scene.target.start(service);
    },
  };
}

const gatewayKilled: Fault = {
  name: 'kill-gateway',
  description: 'kill -9 of the gateway',
  endsGateway: true,
  async strike({ target }) {
    await target.program('gateway').kill();
    await target.start('gateway');
  },
};

const oneProcessKilled: Fault = {
  name: 'kill-one-process',
  description: 'kill -9 of the one-process mode',
  strikesOneProcess: true,
  endsGateway: true,
  async strike({ target }) {
    await target.kill();
    await target.start();
  },
};

const anyOrder: Fault = {
  name: 'start-in-any-order',
  description: 'kill -9 of everything; then RabbitMQ, Redis and the services start one by one, shuffled',
  endsGateway: true,
  async strike({ rig: { rabbit, redis }, target, random }) {
    await Promise.all([target.kill(), rabbit.program?.kill(), redis.program?.kill()]);
    const starts = [() => rabbit.start(), () => redis.start(), ...target.apps.map((app) => () => target.start(app))];
    for (const start of shuffled(starts, random)) {
      await start();
      await sleep(random.below(300));
    }
  },
};

export const kills: readonly Fault[] = [
  workerKilled('counts', isCounting),
  workerKilled('merges', ({ step }) => step === 'merge'),
  workerFrozen,
  serviceKilled('dictionary-service'),
  serviceKilled('game-service'),
  serviceKilled('cipher-service'),
  gatewayKilled,
  oneProcessKilled,
  anyOrder,
];
