import { Problem } from '@wordmill/contracts';
import { systemClock } from '@wordmill/kernel';
import { checkSettings } from '../settings/check-settings';
import { CHECK_SETTINGS_FLAG, type Environment, StartupError } from '../settings/environment';
import { type Plan, startPlan } from './start';

const STOP_TIMEOUT_MS = 25_000;

function fail(error: unknown): never {
  const isPlain = error instanceof StartupError || error instanceof Problem;
  console.error(isPlain ? `wordmill: ${error.message}` : error);
  process.exit(1);
}

/** Runs a process until SIGTERM or Ctrl-C, and then finishes the work in hand. `given` wins over the environment. */
export function launch(plan: Plan, given: Environment = {}): void {
  const environment = { ...process.env, ...given };
  if (process.argv.includes(CHECK_SETTINGS_FLAG)) {
    Promise.resolve()
      .then(() => console.log(checkSettings(plan.modules, environment).join('\n')))
      .catch(fail);
    return;
  }
  const running = startPlan(plan, environment, systemClock).catch(fail);
  let isStopping = false;
  const stop = (): void => {
    // npm passes Ctrl-C on to its child, which has had it from the terminal already.
    if (isStopping) return;
    isStopping = true;
    setTimeout(
      () => fail(new StartupError('Stopped with work unfinished; it will be taken up again.')),
      STOP_TIMEOUT_MS,
    );
    running.then((services) => services.stop()).then(() => process.exit(0), fail);
  };
  // `disconnect`: a launcher that forked this process has died, and nobody else would stop it.
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, stop);
}
