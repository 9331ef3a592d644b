import { type Environment, launch } from '@wordmill/platform';
import { standalone } from '.';

/** Runs all five services. `wordmill serve` calls this with the settings that its flags give. */
export function serve(given?: Environment): void {
  launch(standalone, given);
}
