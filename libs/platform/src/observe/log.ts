import type { LoggerService } from '@nestjs/common';
import pino from 'pino';
import type { Settings } from '../settings/settings';
import { currentTrace } from './trace';

/** A pino logger: `log.info({ book }, 'what happened')`, with an error as `err`. Never give it a token or a key. */
export type Log = pino.Logger;
export const Log = Symbol('Log');

/** Logs to standard error: JSON lines, or readable ones on a terminal. */
export async function openLog(service: string, settings: Settings): Promise<Log> {
  const format = settings.WORDMILL_LOG_FORMAT ?? (process.stderr.isTTY ? 'text' : 'json');
  const destination =
    format === 'json'
      ? pino.destination({ dest: 2, sync: true })
      : (await import('pino-pretty')).default({ destination: 2, sync: true, singleLine: true, ignore: 'service,pid' });
  // A full disk or a closed terminal must not take the service down.
  destination.on('error', () => undefined);
  return pino(
    {
      level: settings.WORDMILL_LOG_LEVEL,
      base: { service, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      mixin: () => ({ requestId: currentTrace()?.requestId }),
    },
    destination,
  );
}

/** Nest's own start-up notes, at `debug`. Its errors are also thrown, and reported where they are caught. */
export function nestLog(log: Log): LoggerService {
  const debug = (message: unknown): void => log.debug(String(message));
  return { log: debug, error: debug, warn: (message: unknown) => log.warn(String(message)) };
}
