import { inBothModes } from './harness';

inBothModes('the step cipher', (system) => {
  it('moves only the small letters, and decodes what it encoded', async () => {
    const encoded = await system.post('/v1/cipher/encode', { message: 'Lazy café, 9 am!', key: 3 });
    expect(encoded).toMatchObject({ status: 200, body: { result: 'Ldcb fdié, 9 dp!' } });
    const decoded = await system.post('/v1/cipher/decode', { message: encoded.body.result, key: 3 });
    expect(decoded.body).toEqual({ result: 'Lazy café, 9 am!' });
  });

  it('moves capitals when asked', async () => {
    const { body } = await system.post('/v1/cipher/encode', { message: 'Zoo', key: 1, uppercase: true });
    expect(body.result).toBe('App');
  });

  it.each([26, -1, 1.5, '3', null, undefined])('refuses the key %p by name', async (key) => {
    const { status, body } = await system.post('/v1/cipher/encode', { message: 'a', key });
    expect([status, body.code, body.detail]).toEqual([
      400,
      'malformed-request',
      'key: must be a whole number from 0 to 25',
    ]);
  });
});
