import { rm } from 'node:fs/promises';
import { until } from '../until';
import { catchWorker, type Fault, isCounting, untilMissed } from './fault';

const restarted: Fault = {
  name: 'restart-rabbitmq',
  description: 'RabbitMQ stopped or killed, and started again',
  async strike(scene) {
    const { rabbit } = scene.rig;
    await (scene.random.below(2) === 0 ? rabbit.program?.stop() : rabbit.program?.kill());
    await untilMissed(scene, 'broker');
    await rabbit.start();
  },
};

const wiped: Fault = {
  name: 'wipe-rabbitmq',
  description: 'RabbitMQ killed with jobs in its queues, and started again with its queues gone',
  async strike(scene) {
    const { rig, target } = scene;
    // The ranges that wait behind this one are lost with the queues.
    await catchWorker(scene, 'counts', isCounting);
    await rig.rabbit.program?.kill();
    target.program('analysis-worker').signal('SIGCONT');
    await untilMissed(scene, 'broker');
    await rm(rig.rabbit.dataFolder, { recursive: true, maxRetries: 5 });
    await rig.rabbit.start();
  },
};

const frozen: Fault = {
  name: 'freeze-rabbitmq',
  description: 'RabbitMQ frozen until its heartbeats are missed',
  async strike(scene) {
    scene.rig.rabbit.program?.signal('SIGSTOP');
    await untilMissed(scene, 'broker');
    scene.rig.rabbit.program?.signal('SIGCONT');
  },
};

const full: Fault = {
  name: 'fill-rabbitmq',
  description: 'RabbitMQ over its memory limit, when it takes no messages, as with a full disk',
  async strike(scene) {
    await scene.rig.rabbit.control('set_vm_memory_high_watermark', 'absolute', '1MB');
    await untilMissed(scene, 'broker').finally(() => scene.rig.rabbit.control('set_vm_memory_high_watermark', '0.4'));
  },
};

const twice: Fault = {
  name: 'deliver-twice',
  description: 'every call, reply, job and broadcast delivered twice',
  async strike({ rig: { relay }, run }) {
    const [jobs, moves] = [relay.jobsDoubled + 30, run.moveMs.length + 40];
    relay.isDoubling = true;
    await until(
      'jobs and moves to be doubled',
      () => relay.jobsDoubled > jobs && run.moveMs.length > moves,
      run.caller,
    );
    relay.isDoubling = false;
  },
};

export const brokerFaults: readonly Fault[] = [restarted, wiped, frozen, full, twice];
