import { wordmill } from './harness/command';

const PLAIN = 'It was the best of times, and the café was full.\r\n';

describe('the cipher at the terminal', () => {
  it('steps standard input and leaves every other byte as it is', async () => {
    const input = Buffer.from(PLAIN.repeat(50_000), 'latin1');
    const { bytes } = await wordmill(['encode', '--key', '3'], { input });
    expect(bytes.subarray(0, PLAIN.length).toString('latin1')).toBe(
      'Iw zdv wkh ehvw ri wlphv, dqg wkh fdié zdv ixoo.\r\n',
    );
    expect((await wordmill(['decode', '-k', '3'], { input: bytes })).bytes.equals(input)).toBe(true);
  });

  it('refuses a key out of range and a missing file, with status 2', async () => {
    expect(await wordmill(['encode', '-k', '26', '-m', 'x'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('from 0 to 25'),
    });
    expect(await wordmill(['decode', '-k', '1', 'nowhere.txt'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('nowhere.txt'),
    });
  });

  it('cracks a text to standard output, and names the key beside it', async () => {
    const { bytes } = await wordmill(['encode', '-k', '17', '--uppercase'], { input: PLAIN });
    expect(await wordmill(['crack', '--uppercase'], { input: bytes })).toMatchObject({
      status: 0,
      stdout: PLAIN,
      stderr: expect.stringMatching(/^Key 17, /),
    });
  });

  it('ends with status 1 when it is in doubt', async () => {
    const { status, stdout } = await wordmill(['crack', '--json', '-m', 'qzx jvk wqp zzk xqj']);
    expect([status, JSON.parse(stdout).notice]).toEqual([1, expect.any(String)]);
  });
});
