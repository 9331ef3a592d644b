import { setTimeout as sleep } from 'node:timers/promises';
import { piecesOfFile } from './source';

describe("a file's pieces", () => {
  it.each([
    ['ABORT_ERR', __filename, AbortSignal.abort()],
    ['ENOENT', `${__filename}.gone`, undefined],
  ])('keep %s for a reader that comes late', async (code, path, signal) => {
    const pieces = piecesOfFile(path, signal);
    await sleep(50);
    await expect(pieces.next()).rejects.toMatchObject({ code });
  });
});
