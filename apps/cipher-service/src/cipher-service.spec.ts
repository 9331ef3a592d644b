import { Controller, Module } from '@nestjs/common';
import { countText, storeCounts } from '@wordmill/books';
import { bookCalls, type BookVersion, cipherCalls } from '@wordmill/contracts';
import { Answers } from '@wordmill/platform';
import { type InProcess, startInProcess } from '@wordmill/platform/testing';
import { bytesSource, TOKEN_RULES_VERSION } from '@wordmill/text';
import { CipherServiceModule } from './cipher-service.module';

let service: InProcess;
let book: BookVersion;

/** The dictionary-service's part, with one book. */
@Controller()
class Library {
  @Answers(bookCalls.resolve)
  resolve() {
    return { versions: [book] };
  }
}

@Module({ controllers: [Library] })
class LibraryModule {}

async function replaceBook(content: string, builtIn = false) {
  const bytes = Buffer.from(content.repeat(30));
  const text = await service.blobs.put(bytes);
  book = {
    ...(await storeCounts(await countText(bytesSource(bytes)), service.blobs)),
    ...{ id: text.hash.slice(0, 32), upload: text, options: { boilerplate: 'skip' }, builtIn, ranges: 1 },
    ...{ text, body: { start: 0, end: bytes.length }, format: 'text', encoding: 'utf-8', notices: [] },
    tokenRules: TOKEN_RULES_VERSION,
  };
}

const cracked = async (message: string) =>
  (await service.bus.call(cipherCalls.crack, { message, books: ['book'] })).candidates[0]!.result;

beforeAll(async () => void (service = await startInProcess({ modules: [CipherServiceModule, LibraryModule] })));
afterAll(() => service.stop());

describe('the cipher-service', () => {
  it('moves capitals when asked, both ways', async () => {
    const options = { key: 1, uppercase: true };
    expect(await service.bus.call(cipherCalls.encode, { message: 'Zoo', ...options })).toEqual({ result: 'App' });
    expect(await service.bus.call(cipherCalls.decode, { message: 'App', ...options })).toEqual({ result: 'Zoo' });
  });

  it("learns a book's language once, and again when the book is replaced", async () => {
    await replaceBook('The cheer of the cheerful. ');
    expect(await cracked('xczzm')).toBe('cheer');
    const reads = jest.spyOn(service.blobs, 'read');
    expect(await cracked('xczzm')).toBe('cheer');
    expect(reads).not.toHaveBeenCalled();

    await replaceBook('A jolly holly, a jolly folly. ');
    expect(await cracked('xczzm')).toBe('jolly');
    expect(reads).toHaveBeenCalled();
  });

  it('cracks by everyday English for the built-in list, whose counts say nothing', async () => {
    await replaceBook('Phhw ph eb wkh rog rdn. ', true);
    expect(await cracked('phhw ph eb wkh rog rdn')).toBe('meet me by the old oak');
  });
});
