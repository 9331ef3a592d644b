import { errorCode, errorMessage } from '../outage';
import { StartupError } from '../settings/environment';

/** The one line for a port that could not be opened. `setting` names the variable that chooses it. */
export function listenError(error: unknown, host: string, port: number, setting: string): StartupError {
  switch (errorCode(error)) {
    case 'EADDRINUSE':
      return new StartupError(`Port ${port} is in use. Stop what holds it, or set ${setting} to another.`);
    case 'EACCES':
      return new StartupError(`This user may not open port ${port}. Set ${setting} to one above 1023.`);
    default:
      return new StartupError(`Cannot listen on HOST ${host}, ${setting} ${port}: ${errorMessage(error)}.`);
  }
}
