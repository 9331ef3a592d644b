import { extract } from '../extract/extract';
import { Extraction } from '../extract/extraction';
import { limitsFor } from '../limits';
import { blocksOf } from '../source';

/** Stands in for the child process where a spec is about the extractors alone, which saves starting one for each file. */
export async function extractInChild(source, { folder, encoding, boilerplate }) {
  const extraction = new Extraction({ path: '', folder, encoding, boilerplate, limits: limitsFor(source.size) });
  return extract(await extraction.write(blocksOf(source)), extraction, 0);
}
