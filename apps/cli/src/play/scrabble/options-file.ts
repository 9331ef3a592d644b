import { CommandError } from '../../terminal/exit';
import { readText } from '../../terminal/open-text';

/** The game options in a JSON file, however it was saved. The game checks what they say. */
export async function readOptionsFile(file: string | undefined): Promise<object> {
  if (file === undefined) return {};
  const { text } = await readText(file, {});
  let options: unknown;
  try {
    options = JSON.parse(text);
  } catch (error) {
    throw new CommandError(`${file} is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof options === 'object' && options !== null && !Array.isArray(options)) return options;
  throw new CommandError(`${file} must hold an object of options, such as {"rackSize": 8}.`);
}
