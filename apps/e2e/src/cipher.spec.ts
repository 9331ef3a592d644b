import { type Api, inBothModes } from './harness';
import { inProcess } from './harness/in-process';

function tests(system: Api) {
  it('moves only the small letters, and decodes what it encoded', async () => {
    const encoded = await system.post('/v1/cipher/encode', { message: 'Lazy café, 9 am!', key: 3 });
    expect(encoded).toMatchObject({ status: 200, body: { result: 'Ldcb fdié, 9 dp!' } });
    const decoded = await system.post('/v1/cipher/decode', { message: encoded.body.result, key: 3 });
    expect(decoded.body).toEqual({ result: 'Lazy café, 9 am!' });
  });

  it('cracks a message without its key', async () => {
    const { body } = await system.post('/v1/cipher/crack', { message: 'phhw ph eb wkh rog rdn' });
    expect(body.candidates[0]).toEqual({ key: 3, result: 'meet me by the old oak', confidence: expect.closeTo(1, 1) });
  });

  it('cracks by the language of the books given, and refuses one in another alphabet', async () => {
    await system.addBook('cymraeg', 'Mae hwyl wrth fwrdd y cwch, a chwrw yn llwyr. '.repeat(30));
    const { body } = await system.post('/v1/cipher/crack', { message: 'ixzm xsui', books: ['cymraeg'] });
    expect(body.candidates[0].result).toBe('hwyl wrth');

    await system.addBook('русский', 'Кит плывёт по морю.');
    const refused = await system.post('/v1/cipher/crack', { message: 'abc', books: ['русский'] });
    expect([refused.status, refused.body.code]).toEqual([422, 'not-latin-letters']);
  });

  it.each([26, -1, 1.5, '3', null, undefined])('refuses the key %p by name', async (key) => {
    const { status, body } = await system.post('/v1/cipher/encode', { message: 'a', key });
    expect([status, body.code, body.detail]).toEqual([
      400,
      'malformed-request',
      'key: must be a whole number from 0 to 25',
    ]);
  });
}

inProcess('the step cipher', tests);
inBothModes('the step cipher', tests);
