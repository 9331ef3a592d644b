import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, inBothModes, inMode } from './harness';

/** A connection, and all that the server says on it until it closes its side. */
async function dial(system) {
  const socket = connect({ host: '127.0.0.1', port: system.linePort, allowHalfOpen: true, noDelay: true });
  let said = '';
  socket.on('data', (bytes) => (said += bytes.toString()));
  const ended = new Promise((resolve) => socket.on('end', resolve).on('error', resolve));
  await once(socket, 'connect');
  return { socket, answer: ended.then(() => said).finally(() => socket.destroy()) };
}

async function ask(system, ...pieces) {
  const { socket, answer } = await dial(system);
  for (const piece of pieces) {
    if (piece === null) socket.end();
    else socket.write(piece);
    if (pieces.length > 1) await sleep(10);
  }
  return answer;
}

inBothModes('the line protocol', (system) => {
  beforeAll(() =>
    Promise.all([system.addBook('text1.txt', 'Concatenate.'), system.addBook('text2.txt', 'Hello, café!')]),
  );

  it.each([
    ['Qtext1.txt,text2.txt,hello\n', true],
    ['Q,text2.txt,HELLO\r\n', true],
    ['Qtext1.txt,hello\n', false],
    ['Ctext1.txt,text2.txt,hello\n\n', true],
    ['Ctext1.txt,cat\n', false],
    ['Qtext2.txt,hello\nQtext2.txt,hello\n', true],
    ['AUTH anything\nQenglish,hello\n', true],
  ])('answers %j once, with %p', async (line, answer) => {
    expect(await ask(system, line)).toBe(`${answer}\n`);
  });

  it('waits for a line that comes in pieces, or ends with a half-close', async () => {
    const line = Buffer.from('Qtext2.txt,café\n');
    expect(await ask(system, line.subarray(0, 3), line.subarray(3, -2), line.subarray(-2))).toBe('true\n');
    expect(await ask(system, 'Ctext2.txt,hello', null)).toBe('true\n');
    expect(await ask(system, null)).toBe('');
  });

  it('says false to a malformed line, an endless one and an unknown book, and logs why', async () => {
    const lines = ['nonsense\n', 'Q'.repeat(200_000), 'Q../../package.json,wordmill\n'];
    expect(await Promise.all(lines.map((line) => ask(system, line)))).toEqual(lines.map(() => 'false\n'));
    for (const code of ['malformed-request', 'too-large', 'unknown-book']) {
      await eventually(() => expect(system.log).toMatch(new RegExp(`${code}.*a line was refused`)));
    }
  });

  it('gives each of many clients at once its own answer', async () => {
    const words = Array.from({ length: 200 }, (_, i) => (i % 3 === 0 ? 'hello' : `word${i}`));
    const answers = await Promise.all(words.map((word) => ask(system, `Qtext2.txt,${word}\n`)));
    expect(answers).toEqual(words.map((word) => `${word === 'hello'}\n`));
  });

  if (system.mode === 'distributed') {
    it('closes without an answer when the dictionary-service is away, but still answers a hot word', async () => {
      await eventually(async () => {
        expect((await system.get('/v1/dictionary/hello?books=text2.txt')).body.source).toBe('hot');
      });
      await system.services.programs.find(({ name }) => name === 'dictionary-service')!.kill();
      expect([await ask(system, 'Qtext2.txt,hello\n'), await ask(system, 'Qtext2.txt,cold\n')]).toEqual(['true\n', '']);
    });
  }
});

const variables = { WORDMILL_API_KEY: 'open sesame', WORDMILL_LINE_CONNECTIONS: '3', WORDMILL_LINE_IDLE_SECONDS: '2' };

inMode(
  'one process',
  'the line protocol with a key and limits',
  (system) => {
    const request = 'AUTH open sesame\r\nQenglish,hello\r\n';
    beforeAll(() => system.get('/v1/books/english?wait=60'));

    it('answers only after the key, and logs no key', async () => {
      expect(await ask(system, request)).toBe('true\n');
      for (const start of ['', 'AUTH\n', 'AUTH open sesame!\n', 'open sesame\n', `\n${request}`]) {
        expect(await ask(system, `${start}Qenglish,hello\n`)).toBe('');
      }
      expect(system.log).not.toContain('sesame');
    });

    it('drops a client that never ends its line, however it trickles', async () => {
      const { socket, answer } = await dial(system);
      const trickle = setInterval(() => socket.write('A'), 200);
      expect(await answer.finally(() => clearInterval(trickle))).toBe('');
    });

    it('lets a new client in at the cost of the longest silent one', async () => {
      const [first, second, third] = [await dial(system), await dial(system), await dial(system)];
      expect(await ask(system, request)).toBe('true\n');
      for (const { socket } of [first, second, third]) if (!socket.destroyed) socket.write(request);
      expect(await Promise.all([first.answer, second.answer, third.answer])).toEqual(['', 'true\n', 'true\n']);
    });
  },
  { variables },
);
