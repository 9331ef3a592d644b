import { readSettings } from './settings';

describe('settings', () => {
  it('takes an empty variable as unset', () => {
    expect(readSettings({ HOST: '', AMQP_URL: ' ' })).toMatchObject({
      HOST: '127.0.0.1',
      WORDMILL_NAMESPACE: 'wordmill',
    });
  });

  it.each([
    ['WORDMILL_THREADS', 'many', 'must be a whole number from 1 to 256'],
    ['WORDMILL_THREADS', '0', 'must be a whole number from 1 to 256'],
    ['REDIS_URL', 'amqp://user:secret@host', 'must be a URL that begins with redis://'],
  ])('names %s when it is %p, without repeating the value', (name, value, rule) => {
    expect(() => readSettings({ [name]: value })).toThrow(new Error(`Bad setting ${name}: ${rule}.`));
  });
});
