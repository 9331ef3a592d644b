import type { Result } from '@wordmill/kernel';
import type { FormatRefusal } from '../format';
import { BlockIndex } from './block-index';
import { readLayout } from './layout';
import { type Vocabulary, wordsOfRun } from './block-run';

/** Every word of a whole vocabulary file, with its count. This makes a string for each, so it belongs on a thread. */
export function readVocabulary(file: Uint8Array): Result<Vocabulary, FormatRefusal> {
  const layout = readLayout(file);
  if (!layout.ok) return layout;
  const index = BlockIndex.read(file, layout.value);
  if (!index.ok) return index;
  const { blocks, blocksStart, rankingStart } = layout.value;
  return wordsOfRun(index.value.run(0, blocks - 1, file.subarray(blocksStart, rankingStart)));
}
