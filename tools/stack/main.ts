import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import envPaths from 'env-paths';
import { HOW_TO_GET_SERVERS, missingServers, startServers } from './servers';
import { startServices } from './services';

const MOST_WORKERS = 64;

function workerCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_WORKERS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_WORKERS}.`);
}

async function run({ workers }: { workers: number }): Promise<void> {
  const missing = missingServers();
  if (missing.length > 0) throw new Error(`${missing.join(' and ')} not found. ${HOW_TO_GET_SERVERS}`);
  // A folder of its own: two stores over one set of blobs would sweep away each other's books.
  const folder = resolve(process.env['WORDMILL_DATA'] || envPaths('wordmill', { suffix: '' }).data, 'stack');

  let isRunning = false;
  const interrupted = new Promise<void>((done) => {
    // While things start there is no work to finish, and exiting kills whatever has been started.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.on(signal, () => (isRunning ? done() : process.exit(130)));
  });

  console.log('Starting RabbitMQ and Redis…');
  const servers = await startServers(join(folder, 'servers'));
  const urls = `AMQP_URL=${servers.urls.AMQP_URL} REDIS_URL=${servers.urls.REDIS_URL}`;
  console.log(`${urls.replace(/\/\/[^/\s]*@/g, '//…@')} WORDMILL_DATA=${JSON.stringify(folder)}`);
  const services = await startServices({
    variables: {
      WORDMILL_LOG_FORMAT: process.env['WORDMILL_LOG_FORMAT'] ?? (process.stdout.isTTY ? 'text' : 'json'),
      WORDMILL_DATA: folder,
      ...servers.urls,
    },
    replicas: { 'analysis-worker': workers },
    onOutput: (text) => process.stdout.write(text),
  });
  isRunning = true;
  console.log(
    `Every service is ready, with ${workers} analysis-worker${workers === 1 ? '' : 's'}. Ctrl-C stops them all.`,
  );

  await interrupted;
  await services.stop();
  await servers.stop();
}

new Command('npm run stack --')
  .description('Run Wordmill over a private RabbitMQ and Redis, with one process for each service.')
  .option('--workers <count>', 'how many analysis-workers', workerCount, 1)
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
