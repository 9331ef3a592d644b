import { wordmill } from './harness/command';

describe.each([[[]], [['--linked']]])('wordmill queue %j', (flags) => {
  it('shows the queue after each operation, and what each does on an empty one', async () => {
    const input = 'element\npeek\nremove\npoll\nadd North\noffer Far South\nsize\nremove\nskip\n';
    const { status, stdout } = await wordmill(['queue', '--json', ...flags], { input });
    const empty = { error: expect.stringContaining('empty'), queue: [] };
    expect(status).toBe(0);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      empty,
      { result: null, queue: [] },
      empty,
      { result: null, queue: [] },
      { result: true, queue: ['North'] },
      { result: true, queue: ['North', 'Far South'] },
      { result: 2, queue: ['North', 'Far South'] },
      { result: 'North', queue: ['Far South'] },
      { error: expect.stringContaining('"skip" is not an operation'), queue: ['Far South'] },
    ]);
  });

  it('prints the names with spaces between them', async () => {
    const { stdout } = await wordmill(['queue', ...flags], { input: 'add North\nadd South\n' });
    expect(stdout).toContain('Queue: North South\n');
  });
});
