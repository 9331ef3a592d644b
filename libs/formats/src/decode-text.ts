import { err, ok, refuse, type Result } from '@wordmill/kernel';
import { bytesSource } from '@wordmill/text';
import { chooseEncoding } from './encoding/choose';
import { checkReadingOptions } from './options';
import { type FormatRefusal, Refused } from './refusal';
import { containerOf, HEAD_BYTES, withoutPadding } from './sniff/binary';
import { windowOf } from './source';

/** A small file as a string. */
export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
  readonly notices: readonly string[];
}

/** Reads a small text file in any encoding as it stands: markup and boilerplate stay, and only a byte-order mark goes. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<Result<DecodedText, FormatRefusal>> {
  const options = await checkReadingOptions({ encoding });
  if (!options.ok) return options;
  const source = bytesSource(bytes);
  const head = await windowOf(source, 0, HEAD_BYTES);
  const container = containerOf(head);
  if (container) return refuse('unsupported-format', `The file is a ${container.toUpperCase()} file, not plain text.`);

  try {
    const choice = await chooseEncoding(source, head, options.value);
    if (choice === undefined) {
      const text = new TextDecoder().decode(withoutPadding(await windowOf(source, 0, source.size)));
      return ok({ text, encoding: 'utf-8', notices: [] });
    }
    const { recode } = await import('./encoding/recode');
    const findings = [...choice.findings];
    let text = '';
    for await (const piece of recode(source, choice.name, findings)) text += piece;
    return ok({
      text: text.replace(/^\ufeff/, ''),
      encoding: choice.name,
      notices: findings.map(({ detail }) => detail),
    });
  } catch (error) {
    if (error instanceof Refused) return err(error.refusal);
    throw error;
  }
}
